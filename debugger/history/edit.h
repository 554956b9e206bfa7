// A change made to a console from outside, as plain data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "ringside/console.h"

namespace ringside::history {

struct MemoryEdit {
    Space space = Space::Cpu;
    size_t address = 0;
    uint8_t value = 0;
};

struct RegistersEdit {
    Registers registers;
};

struct CheatsEdit {
    std::vector<Cheat> cheats;
};

struct RomEdit {
    std::shared_ptr<const Rom> rom;
};

using Edit = std::variant<MemoryEdit, RegistersEdit, CheatsEdit, RomEdit>;

// It takes effect as the console arrives at its cycle.
struct TimedEdit {
    uint64_t cycle = 0;
    Edit edit;
};

// Throws Error, and changes nothing, if a ROM does not fit the console's board.
void apply_edit(const Edit& edit, Console& console);

}  // namespace ringside::history
