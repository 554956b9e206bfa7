// VRC3 (mapper 73): UxROM with an IRQ that counts CPU cycles up, in 16 bits or in 8.
#include "boards/counting_board.h"

namespace ringside {

class Vrc3 final : public BoardOf<Vrc3, CountingBoard<>> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override { cart.map_prg_with_last_fixed(bank_ & 7); }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        const int index = address >> 12;
        if (index >= 0x8 && index <= 0xB) set_field(reload_, index % 4 * 4, 4, value);
        if (index == 0xC) control_ = value;
        if (index == 0xC && is_enabled()) counter_ = reload_;
        if (index == 0xD) set_field(control_, 1, 1, control_);
        if (index == 0xC || index == 0xD) irq = false;
        if (index == 0xF) bank_ = value;
    }

    void fields(StateArchive& archive) override { archive(bank_, control_, reload_, counter_); }

private:
    bool is_enabled() const { return (control_ & 2) != 0; }
    int width() const { return (control_ & 4) != 0 ? 8 : 16; }
    int limit() const { return 1 << width(); }

    Cycle cycles_to_irq() const override {
        return is_enabled() ? limit() - counter_ % limit() : kNever;
    }
    void count(Cycle cycles) override {
        if (!is_enabled()) return;
        set_field(counter_, 0, width(),
                  count_up(counter_ % limit(), cycles, reload_ % limit(), limit()));
    }

    uint8_t bank_ = 0;
    uint8_t control_ = 0;
    uint16_t reload_ = 0;
    uint16_t counter_ = 0;
};

std::unique_ptr<Board> make_vrc3(const BoardSpec& spec) {
    return std::make_unique<Vrc3>(spec.cycle);
}

}  // namespace ringside
