// Writes the hooks and expressions by which a profile follows an interpreter.
#pragma once

#include <map>

#include "discovery/findings/interpreter.h"

namespace ringside::discovery {

// By the value of the instance key.
std::map<uint8_t, PositionCells> position_cells(const Interpreter& interpreter);

Wiring wiring_of(const Interpreter& interpreter, const Rom& rom);

}  // namespace ringside::discovery
