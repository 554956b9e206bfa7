// Action 52 and Cheetahmen II (mapper 228). Most of what it latches is the address of the write.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class Action52 final : public BoardOf<Action52> {
public:
    void map(Cartridge& cart) const override {
        cart.mirror_horizontally((address_ & 0x2000) != 0);
        cart.map_chr(0x0000, 8_KiB, (address_ & 15) << 2 | (value_ & 3));
        // The third of four sockets is empty, and a file leaves no gap for it.
        const int socket = address_ >> 11 & 3;
        const bool has_gap = cart.rom->prg.size() == 1536_KiB;
        if (has_gap && socket == 2) return cart.unmap(0x8000, 32_KiB);
        const int bank = (has_gap && socket == 3 ? 2 : socket) << 5 | (address_ >> 6 & 0x1F);
        const bool is_mirrored = (address_ & 0x20) != 0;
        cart.map_prg(0x8000, 16_KiB, is_mirrored ? bank : bank & ~1);
        cart.map_prg(0xC000, 16_KiB, is_mirrored ? bank : bank | 1);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address < 0x8000) return;
        address_ = address;
        value_ = value;
    }

    void reset() override { address_ = value_ = 0; }
    void fields(StateArchive& archive) override { archive(address_, value_); }

private:
    uint16_t address_ = 0;
    uint8_t value_ = 0;
};

std::unique_ptr<Board> make_action52(const BoardSpec& /*spec*/) {
    return std::make_unique<Action52>();
}

}  // namespace ringside
