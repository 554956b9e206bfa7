// Camerica's BF909x (mapper 71): UxROM without bus conflicts. Fire Hawk's also picks one nametable.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Camerica final : public BoardOf<Camerica> {
public:
    explicit Camerica(bool is_fire_hawk) : one_screen_(is_fire_hawk) {}

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 16_KiB, bank_);
        cart.map_prg(0xC000, 16_KiB, -1);
        if (one_screen_) cart.mirror(high_screen_ ? Mirroring::SingleHigh : Mirroring::SingleLow);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address >= 0xC000) bank_ = value & 15;
        if (address < 0x8000 || address >= 0xA000) return;
        // Other games write to $8000 too, but only Fire Hawk to $9000, which tells it in iNES
        // files.
        one_screen_ |= address >= 0x9000;
        high_screen_ = (value & 0x10) != 0;
    }

    bool ppu_sees_write(uint16_t address, uint8_t /*value*/) const override {
        return address < 0xA000;
    }

    void fields(StateArchive& archive) override { archive(bank_, one_screen_, high_screen_); }

private:
    uint8_t bank_ = 0;
    bool one_screen_;
    bool high_screen_ = false;
};

std::unique_ptr<Board> make_camerica(const BoardSpec& spec) {
    return std::make_unique<Camerica>(spec.submapper == 1);
}

}  // namespace ringside
