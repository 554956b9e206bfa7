// Camerica's BF9096 (mapper 232), of the Quattro carts: four games of 64 KiB, each banked as UxROM.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Quattro final : public BoardOf<Quattro> {
public:
    void map(Cartridge& cart) const override {
        // The Aladdin Deck Enhancer swaps the two bits.
        const bool is_aladdin = cart.rom->submapper == 1;
        const int game = is_aladdin ? (game_ >> 4 & 1) | (game_ >> 2 & 2) : game_ >> 3 & 3;
        cart.map_prg(0x8000, 16_KiB, game << 2 | (bank_ & 3));
        cart.map_prg(0xC000, 16_KiB, game << 2 | 3);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >= 0x8000) (address < 0xC000 ? game_ : bank_) = value;
    }

    bool ppu_sees_write(uint16_t /*address*/, uint8_t /*value*/) const override { return false; }
    void fields(StateArchive& archive) override { archive(game_, bank_); }

private:
    uint8_t game_ = 0;
    uint8_t bank_ = 0;
};

std::unique_ptr<Board> make_quattro(const BoardSpec& /*spec*/) {
    return std::make_unique<Quattro>();
}

}  // namespace ringside
