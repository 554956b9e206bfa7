// CNROM with copy protection (mapper 185): only one value of the latch's two bits enables CHR ROM.
#include "boards/latch_board.h"

namespace ringside {

class ProtectedCnrom final : public BoardOf<ProtectedCnrom, LatchBoard> {
public:
    explicit ProtectedCnrom(const BoardSpec& spec)
        : BoardOf(/*bus_conflicts=*/true), submapper_(spec.submapper) {}

    void map(Cartridge& cart) const override {
        cart.map_prg(0x8000, 32_KiB, 0);
        is_enabled() ? cart.map_chr(0x0000, 8_KiB, 0) : cart.disconnect_chr();
    }

private:
    // Submappers 4-7 give the value. Without one, this rule fits what nearly every game writes.
    bool is_enabled() const {
        if (submapper_ >> 2 == 1) return (latch_ & 3) == (submapper_ & 3);
        return (latch_ & 15) != 0 && latch_ != 0x13;
    }

    int submapper_;
};

std::unique_ptr<Board> make_protected_cnrom(const BoardSpec& spec) {
    return std::make_unique<ProtectedCnrom>(spec);
}

}  // namespace ringside
