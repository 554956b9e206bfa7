// Action 53 (mapper 28): a multicart that imitates a discrete board inside an outer PRG bank.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Action53 final : public BoardOf<Action53> {
public:
    explicit Action53(const BoardSpec& spec) { registers_[kMode] = spec.first_mirroring_bits(); }

    void map(Cartridge& cart) const override {
        static constexpr std::array kMirroring = {Mirroring::SingleLow, Mirroring::SingleHigh,
                                                  Mirroring::Vertical, Mirroring::Horizontal};
        cart.mirror(kMirroring[registers_[kMode] & 3]);
        cart.map_chr(0x0000, 8_KiB, registers_[kChr] & 3);
        cart.map_prg(0x8000, 16_KiB, prg_bank(0));
        cart.map_prg(0xC000, 16_KiB, prg_bank(1));
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >> 12 == 5) selected_ = (value >> 6 & 2) | (value & 1);
        if (address < 0x8000) return;
        registers_[selected_] = value;
        // With one screen, the game's own two registers pick it, as AxROM's latch does.
        uint8_t& mode = registers_[kMode];
        if (selected_ <= kInner && (mode & 2) == 0) mode = (mode & ~1) | (value >> 4 & 1);
    }

    void fields(StateArchive& archive) override {
        archive(registers_);
        archive.up_to(selected_, kOuter);
    }

private:
    enum Register : uint8_t { kChr, kInner, kMode, kOuter };

    // The 16 KiB bank in the lower (0) or upper (1) half of $8000-$FFFF.
    int prg_bank(int half) const {
        const int layout = registers_[kMode] >> 2 & 3;  // 32 KiB twice, lower fixed, upper fixed
        const int outer = registers_[kOuter] << 1 | half;
        if (layout == 2 + half) return outer;
        const int inner = layout < 2 ? registers_[kInner] << 1 | half : registers_[kInner];
        const int game_mask = (2 << (registers_[kMode] >> 4 & 3)) - 1;
        return (outer & ~game_mask) | (inner & game_mask);
    }

    std::array<uint8_t, 4> registers_ = {0, 0, 0, 0xFF};
    uint8_t selected_ = kChr;
};

std::unique_ptr<Board> make_action53(const BoardSpec& spec) {
    return std::make_unique<Action53>(spec);
}

}  // namespace ringside
