// A 6502 instruction that reads a byte of a stream. If it lies in a subroutine that hands the byte
// back, each call to that is a site of its own.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "discovery/candidate.h"
#include "discovery/watching/operation.h"
#include "ringside/console.h"

namespace ringside::discovery {

Place place_of(const Console& console, uint16_t address);

struct FetchSite {
    // These are asked as the instruction is about to run.
    bool is_reached(const Console& console, uint16_t address) const;
    uint16_t base(const Console& console) const;
    uint16_t address_read(const Console& console) const;
    // The index register; for (zp,x), the one that chooses the pointer.
    uint8_t index(const Console& console) const;

    // What the call left on the stack.
    uint16_t return_word() const { return call->address + 2; }
    bool reads_like(const FetchSite& other) const;
    auto operator<=>(const FetchSite&) const = default;

    Place read{};
    std::optional<Place> call{};
    uint8_t stack_depth = 0;  // bytes pushed from before the call until the read
    AddressMode mode = AddressMode::IndirectY;
    uint16_t operand = 0;  // a table's address, or a pointer's
    bool has_pointer = true;
};

// The RAM that holds a script's position between its turns.
struct PositionCells {
    uint16_t value(const Console& console) const;
    auto operator<=>(const PositionCells&) const = default;

    std::optional<uint16_t> low{};
    std::optional<uint16_t> high{};
    std::optional<uint16_t> index{};
    uint16_t table = 0;  // what the index counts from, with no pointer
};

}  // namespace ringside::discovery
