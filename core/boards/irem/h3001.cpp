// Irem's H3001 (mapper 65): two 8 KiB PRG banks, 1 KiB CHR banks, and an IRQ that counts CPU
// cycles.
#include "boards/counting_board.h"

namespace ringside {

class H3001 final : public BoardOf<H3001, CountingBoard<>> {
public:
    explicit H3001(const BoardSpec& spec) : BoardOf(spec.cycle) {
        controls_[kMirroring] = spec.mirroring_bit() << 7;
    }

    void map(Cartridge& cart) const override {
        const int swap = controls_[kLayout] >> 7;
        const std::array<int, 2> outer = {prg_[0], -2};
        cart.map_prg_slots({outer[swap], prg_[1], outer[swap ^ 1], -1});
        cart.map_chr_slots(chr_);
        const int mirroring = controls_[kMirroring];
        cart.mirror_by_bits((mirroring & 0x40) != 0 ? 2 : mirroring >> 7);
    }

    void write(Cartridge& /*cart*/, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        const int index = address & 7;
        if ((address & 0xD000) == 0x8000) prg_[address >> 13 & 1] = value;
        if (address >> 12 == 0xB) chr_[index] = value;
        if (address >> 12 != 0x9) return;
        controls_[index] = value;
        if (index == kIrqEnable || index == kIrqReload) irq = false;
        if (index == kIrqReload) counter_ = controls_[kIrqHigh] << 8 | controls_[kIrqLow];
    }

    void fields(StateArchive& archive) override { archive(prg_, chr_, controls_, counter_); }

private:
    enum Control : uint8_t { kLayout, kMirroring, kIrqEnable = 3, kIrqReload, kIrqHigh, kIrqLow };

    // It stops at 0.
    bool is_counting() const { return controls_[kIrqEnable] >= 0x80 && counter_ != 0; }
    Cycle cycles_to_irq() const override { return is_counting() ? counter_ : kNever; }
    void count(Cycle cycles) override {
        if (is_counting()) counter_ -= std::min<Cycle>(cycles, counter_);
    }

    std::array<uint8_t, 2> prg_ = {0, 1};  // games count on these
    std::array<uint8_t, 8> chr_{};
    std::array<uint8_t, 8> controls_{};
    uint16_t counter_ = 0;
};

std::unique_ptr<Board> make_h3001(const BoardSpec& spec) { return std::make_unique<H3001>(spec); }

}  // namespace ringside
