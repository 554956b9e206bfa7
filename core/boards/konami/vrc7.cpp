// VRC7 (mapper 85): 8 KiB PRG banks, 1 KiB CHR banks, an IRQ and six channels of FM sound.
// A3 picks the second register of a pair with submapper 1, and A4 with submapper 2.
#include "boards/konami/vrc_irq.h"
#include "expansion_sound/vrc7_sound.h"

namespace ringside {

class Vrc7 final : public BoardOf<Vrc7, VrcIrqBoard> {
public:
    explicit Vrc7(const BoardSpec& spec)
        : BoardOf(spec.cycle),
          pair_lines_(spec.submapper == 1   ? 0x08
                      : spec.submapper == 2 ? 0x10
                                            : 0x18),
          sound_(spec.timing, spec.cycle),
          control_(spec.mirroring_bit()) {}

    void map(Cartridge& cart) const override {
        cart.map_prg_slots({prg_[0] & 0x3F, prg_[1] & 0x3F, prg_[2] & 0x3F, -1});
        cart.map_chr_slots(chr_);
        cart.mirror_by_bits(control_);
        (control_ & 0x80) != 0 ? cart.map_prg_ram(0x6000, 8_KiB, 0) : cart.unmap(0x6000, 8_KiB);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address < 0x8000) return;
        const int index = (address >> 11 & 14) | ((address & pair_lines_) != 0 ? 1 : 0);
        if (index < 3) prg_[index] = value;
        if (index == 3 && has_sound() && !is_sound_held()) {
            (address & 0x20) != 0 ? sound_.write(value) : sound_.select(value);
        }
        if (index >= 4 && index < 12) chr_[index - 4] = value;
        if (index == 12) control_ = value;
        if (index == 12 && is_sound_held()) sound_.reset();
        if (index == 13) irq_reload_ = value;
        if (index == 14) control_irq(value);
        if (index == 15) acknowledge_irq();
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address >= 0x9000;
    }

    void run_to(Cartridge& cart, Cycle cycle, Mixer* mixer) override {
        VrcIrqBoard::run_to(cart, cycle, mixer);
        if (has_sound()) sound_.run_to(cycle, mixer);
    }
    std::vector<ExpansionChannelView> sound_channels(const Cartridge& /*cart*/,
                                                     double /*cpu_hertz*/) const override {
        return has_sound() ? sound_.channels() : std::vector<ExpansionChannelView>();
    }

    void fields(StateArchive& archive) override {
        VrcIrqBoard::fields(archive);
        if (has_sound()) sound_.fields(archive);
        archive(prg_, chr_, control_);
    }

private:
    bool has_sound() const { return (pair_lines_ & 0x10) != 0; }  // the A3 board has no resonator
    bool is_sound_held() const { return (control_ & 0x40) != 0; }

    int pair_lines_;
    Vrc7Sound sound_;
    std::array<uint8_t, 3> prg_{};
    std::array<uint8_t, 8> chr_{};
    uint8_t control_;
};

std::unique_ptr<Board> make_vrc7(const BoardSpec& spec) { return std::make_unique<Vrc7>(spec); }

}  // namespace ringside
