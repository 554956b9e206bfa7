// VRC2 and VRC4 (mappers 21, 22, 23 and 25): 8 KiB PRG banks and 1 KiB CHR banks. The VRC4 adds an
// IRQ. The boards differ in which two address lines pick one of a group's four registers.
#include "boards/konami/vrc_irq.h"

namespace ringside {

class Vrc4 final : public BoardOf<Vrc4, VrcIrqBoard> {
public:
    explicit Vrc4(const BoardSpec& spec)
        : BoardOf(spec.cycle),
          lines_(lines_of(spec.rom.mapper, spec.submapper)),
          is_vrc2_(spec.rom.mapper == 22 || spec.submapper == 3),
          mirroring_(spec.mirroring_bit()) {}

    void map(Cartridge& cart) const override {
        const bool swapped = (mode_ & 2) != 0;
        cart.map_prg_slots({swapped ? -2 : prg_[0], prg_[1], swapped ? prg_[0] : -2, -1});
        // Mapper 22 leaves the lowest CHR line unconnected.
        const int shift = cart.rom->mapper == 22 ? 1 : 0;
        for (int page = 0; page < 8; page++) cart.map_chr(page * 1_KiB, 1_KiB, chr_[page] >> shift);
        cart.mirror_by_bits(mirroring_);
        // Without a submapper this may be a VRC2, which has no enable.
        const bool has_enable = cart.rom->is_nes2 && cart.rom->submapper != 0 && !is_vrc2_;
        cart.map_prg_ram(0x6000, 8_KiB, 0);
        if (has_enable && (mode_ & 1) == 0) cart.unmap(0x6000, 8_KiB);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        const int group = address >> 12;
        const int index =
            ((address & lines_[0]) != 0 ? 1 : 0) | ((address & lines_[1]) != 0 ? 2 : 0);
        if (group == 0x6) latch_ = value & 1;
        if (group == 0x8 || group == 0xA) prg_[group >> 1 & 1] = value & 0x1F;
        if (group == 0x9) write_control(index, value);
        if (group >= 0xB && group <= 0xE) {
            const int width = index % 2 == 0 || is_vrc2_ ? 4 : 5;
            set_field(chr_[(group - 0xB) * 2 + index / 2], index % 2 * 4, width, value);
        }
        if (group != 0xF || is_vrc2_) return;
        if (index < 2) set_field(irq_reload_, index * 4, 4, value);
        if (index == 2) control_irq(value);
        if (index == 3) acknowledge_irq();
    }

    // One bit of the VRC2's unused EEPROM port reads back, and several games check that it does.
    std::optional<uint8_t> peek(const Cartridge& cart, uint16_t address) const override {
        if (address >> 12 != 6 || !(is_vrc2_ || cart.rom->submapper == 0)) return std::nullopt;
        return (address >> 8 & 0xFE) | latch_;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return (address & 0xD000) != 0x8000;
    }

    void fields(StateArchive& archive) override {
        VrcIrqBoard::fields(archive);
        archive(prg_, chr_, mirroring_, mode_, latch_);
    }

private:
    using Lines = std::array<int, 2>;

    // Without a submapper both of a mapper's wirings answer, which no game minds.
    static Lines lines_of(int mapper, int submapper) {
        const Lines first = mapper == 21 ? Lines{2, 4} : mapper == 23 ? Lines{1, 2} : Lines{2, 1};
        const Lines second = mapper == 21   ? Lines{64, 128}
                             : mapper == 23 ? Lines{4, 8}
                                            : Lines{8, 4};
        if (mapper == 22 || submapper % 2 == 1) return first;
        return submapper == 2 ? second : Lines{first[0] | second[0], first[1] | second[1]};
    }

    void write_control(int index, uint8_t value) {
        // Wai Wai World writes $FF, and may be taken for a VRC4's game.
        if (is_vrc2_ || index == 0) mirroring_ = is_vrc2_ || value == 0xFF ? value & 1 : value;
        if (!is_vrc2_ && index == 2) mode_ = value;
    }

    Lines lines_;
    bool is_vrc2_;
    std::array<uint8_t, 2> prg_ = {0, 1};
    std::array<uint16_t, 8> chr_{};
    uint8_t mirroring_;
    uint8_t mode_ = 0;
    uint8_t latch_ = 0;
};

std::unique_ptr<Board> make_vrc4(const BoardSpec& spec) { return std::make_unique<Vrc4>(spec); }

}  // namespace ringside
