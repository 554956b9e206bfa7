// The discrete boards: one latch, written anywhere in $8000-$FFFF, whose bits select the banks.
#pragma once

#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class LatchBoard : public Board {
public:
    explicit LatchBoard(bool bus_conflicts) : bus_conflicts_(bus_conflicts) {}

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if (address < 0x8000) return;
        latch_ = bus_conflicts_ ? cart.with_bus_conflict(address, value) : value;
    }
    void fields(StateArchive& archive) override { archive(latch_); }

protected:
    uint8_t latch_ = 0;

private:
    bool bus_conflicts_;
};

// For mappers 2, 7 and 30. Many hacks rely on there being none, so it takes a header to ask.
inline bool header_asks_for_bus_conflicts(const BoardSpec& spec) { return spec.submapper == 2; }

}  // namespace ringside
