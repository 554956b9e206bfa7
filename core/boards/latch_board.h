// The discrete boards: one latch, as a rule anywhere in $8000-$FFFF, whose bits select the banks.
#pragma once

#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class LatchBoard : public Board {
public:
    // The address lines that the board looks at, and what they must be.
    struct Decoding {
        uint16_t mask;
        uint16_t match;
    };
    static constexpr Decoding kInPlaceOfRam = {0xE000, 0x6000};

    explicit LatchBoard(bool bus_conflicts) : bus_conflicts_(bus_conflicts) {}
    explicit LatchBoard(Decoding decoding) : decoding_(decoding) {}

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if ((address & decoding_.mask) != decoding_.match) return;
        latch_ = bus_conflicts_ ? cart.with_bus_conflict(address, value) : value;
    }
    void fields(StateArchive& archive) override { archive(latch_); }

protected:
    uint8_t latch_ = 0;

private:
    Decoding decoding_ = {0x8000, 0x8000};
    bool bus_conflicts_ = false;
};

// For mappers 2, 7 and 30. Many hacks rely on there being none, so it takes a header to ask.
inline bool header_asks_for_bus_conflicts(const BoardSpec& spec) { return spec.submapper == 2; }
// For boards that have them but no submapper to say so. No game needs them, and old hacks may not
// survive them.
inline bool is_clean_dump(const BoardSpec& spec) { return spec.rom.is_nes2; }

}  // namespace ringside
