// Where a console plays: mono 16-bit samples, band-limited and filtered like the console's output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ringside {

// Expansion is all the channels of a cart's own sound chip.
enum class Channel : uint8_t { Pulse1, Pulse2, Triangle, Noise, Sample, Expansion };

class Mixer;

class Sound {
public:
    explicit Sound(double sample_rate = 48000);
    Sound(Sound&&) noexcept;
    Sound& operator=(Sound&&) noexcept;
    ~Sound();

    // May change between runs without a click, to follow an audio device's clock.
    void set_sample_rate(double sample_rate);
    void set_muted(Channel channel, bool muted);
    // One of Console::expansion_channels().
    void set_expansion_muted(size_t index, bool muted);

    // What the filters hold. A host that loads a console's state in every frame, as run-ahead does,
    // loads this with it. Its size is fixed. Loading throws Error, changing nothing, if it is
    // damaged.
    std::vector<uint8_t> save_state() const;
    void load_state(std::span<const uint8_t> state);

    // Each run appends to these. Clear them once they are used.
    std::vector<int16_t> samples;

private:
    friend class Console;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace ringside
