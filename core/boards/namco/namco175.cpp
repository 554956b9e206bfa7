// Namco 175 and 340 (mapper 210, submappers 1 and 2): the 163's banking alone. The 175 can enable
// RAM, and the 340 sets the mirroring.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Namco175 final : public BoardOf<Namco175> {
public:
    // Games for the 175 write their soldered mirroring too, so only those with RAM need telling.
    explicit Namco175(const BoardSpec& spec)
        : is_340_(spec.submapper == 0 ? !spec.rom.has_battery : spec.submapper == 2) {
        registers_[kPrg] = spec.starts_horizontal() ? 0xC0 : 0x40;
    }

    void map(Cartridge& cart) const override {
        static constexpr std::array kMirroring = {Mirroring::SingleLow, Mirroring::Vertical,
                                                  Mirroring::SingleHigh, Mirroring::Horizontal};
        cart.map_prg_slots({prg(0), prg(1), prg(2), -1});
        cart.map_chr_slots(std::span(registers_).first<8>());
        if (is_340_) cart.mirror(kMirroring[registers_[kPrg] >> 6]);
        const bool has_ram = !is_340_ && (registers_[kRamEnable] & 1) != 0;
        has_ram ? cart.map_prg_ram(0x6000, 8_KiB, 0) : cart.unmap(0x6000, 8_KiB);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >= 0x8000) registers_[address >> 11 & 15] = value;
    }

    void fields(StateArchive& archive) override { archive(registers_); }

private:
    enum Register : uint8_t { kRamEnable = 8, kPrg = 12 };

    int prg(int slot) const { return registers_[kPrg + slot] & 0x3F; }

    bool is_340_;
    std::array<uint8_t, 16> registers_{};  // one in each 2 KiB from $8000
};

std::unique_ptr<Board> make_namco175(const BoardSpec& spec) {
    return std::make_unique<Namco175>(spec);
}

}  // namespace ringside
