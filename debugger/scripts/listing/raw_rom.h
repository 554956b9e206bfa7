// A bare file of bytecode, dressed as a cartridge so that it can be listed and assembled.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "ringside/rom.h"

namespace ringside::scripts {

// The whole file is its PRG. No console can run it.
inline std::shared_ptr<const Rom> raw_rom(std::span<const uint8_t> file) {
    auto rom = std::make_shared<Rom>();
    rom->prg.assign(file.begin(), file.end());
    return rom;
}

inline bool is_raw(const Rom& rom) { return rom.board.empty(); }

}  // namespace ringside::scripts
