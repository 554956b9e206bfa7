// Nintendo's MMC3 multicarts, PAL-ZZ (mapper 37) and NES-QJ (47). A latch in place of PRG RAM
// picks the game, and the reset button brings back the menu.
#include "boards/nintendo/mmc3.h"

namespace ringside {

class Mmc3Multicart final : public BoardOf<Mmc3Multicart, Mmc3> {
public:
    explicit Mmc3Multicart(const BoardSpec& spec) : BoardOf(spec), is_qj_(spec.rom.mapper == 47) {}

    void map(Cartridge& cart) const override {
        Mmc3::map(cart);
        cart.unmap(0x6000, 8_KiB);
        const int half = is_qj_ ? game_ & 1 : game_ >> 2 & 1;
        const int lines = is_qj_ || half == 1 ? 15 : 7;
        const int base = half << 4 | (!is_qj_ && (game_ & 3) == 3 ? 8 : 0);
        for (int slot = 0; slot < 4; slot++) {
            cart.map_prg(0x8000 + slot * 8_KiB, 8_KiB, base | (prg_bank(slot) & lines));
        }
        for (int page = 0; page < 8; page++) {
            cart.map_chr(page * 1_KiB, 1_KiB, half << 7 | (chr_bank(page) & 0x7F));
        }
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle cycle) override {
        if (address >> 13 == 3 && (ram_control_ & 0xC0) == 0x80) game_ = value;
        Mmc3::write(cart, address, value, cycle);
    }

    void reset() override { game_ = 0; }

    void fields(StateArchive& archive) override {
        Mmc3::fields(archive);
        archive(game_);
    }

private:
    bool is_qj_;
    uint8_t game_ = 0;
};

std::unique_ptr<Board> make_mmc3_multicart(const BoardSpec& spec) {
    return std::make_unique<Mmc3Multicart>(spec);
}

}  // namespace ringside
