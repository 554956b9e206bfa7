// The VRC7's sound, a cut-down YM2413: six channels, in each of which one sine wave modulates the
// phase of another. It has its own resonator, and makes 49,716 samples a second in any region.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "expansion_sound/fm_operator.h"
#include "machine/timing.h"
#include "ringside/views.h"

namespace ringside {

class Mixer;

class Vrc7Sound {
public:
    Vrc7Sound(Timing timing, Cycle now);

    void select(uint8_t value) { selected_ = value; }
    void write(uint8_t value);
    void reset();
    void run_to(Cycle end, Mixer* mixer);
    std::vector<ExpansionChannelView> channels() const;
    void fields(StateArchive& archive);

private:
    static constexpr int kChannels = 6;
    enum Role : uint8_t { kModulator, kCarrier };

    struct FmChannel {
        std::array<FmOperator, 2> operators{};
        std::array<int16_t, 2> last_modulation{};
        int16_t output = 0;
        // Not state: these follow from the registers.
        std::array<FmSettings, 2> settings{};
        int feedback = 0;
    };

    void decode(int index);
    void step();
    void step_channel(FmChannel& channel, int tremolo, int vibrato) const;
    int level(const Mixer& mixer) const;

    int64_t sample_period_;  // in 65,536ths of a cycle
    Cycle now_;
    Cycle next_sample_;
    uint16_t next_fraction_ = 0;
    uint8_t selected_ = 0;
    std::array<uint8_t, 0x40> registers_{};
    std::array<FmChannel, kChannels> channels_{};
    uint32_t clock_ = 0;
    uint16_t tremolo_clock_ = 0;
    uint16_t vibrato_clock_ = 0;
};

}  // namespace ringside
