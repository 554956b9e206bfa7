// Bandai's latch boards: a 16 KiB PRG bank and an 8 KiB CHR bank (mapper 70). On mapper 152 the top
// bit picks one screen.
#include "boards/latch_board.h"

namespace ringside {

class BandaiLatch final : public BoardOf<BandaiLatch, LatchBoard> {
public:
    explicit BandaiLatch(const BoardSpec& spec)
        : BoardOf(is_clean_dump(spec)), one_screen_(spec.rom.mapper == 152) {}

    void map(Cartridge& cart) const override {
        cart.map_prg_with_last_fixed(latch_ >> 4 & (one_screen_ ? 7 : 15));
        cart.map_chr(0x0000, 8_KiB, latch_ & 15);
        if (one_screen_) cart.mirror_one_screen(latch_ >= 0x80);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        LatchBoard::write(cart, address, value, cycle);
        // Old files call both mapper 70, and 128 KiB of PRG have no use for the bit.
        one_screen_ |= latch_ >= 0x80 && !cart.rom->is_nes2 && cart.rom->prg.size() <= 128_KiB;
    }

    void fields(StateArchive& archive) override { archive(latch_, one_screen_); }

private:
    bool one_screen_;
};

std::unique_ptr<Board> make_bandai_latch(const BoardSpec& spec) {
    return std::make_unique<BandaiLatch>(spec);
}

}  // namespace ringside
