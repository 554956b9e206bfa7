// The table of supported boards.
#pragma once

#include <memory>
#include <string_view>

#include "cartridge/cartridge.h"

namespace ringside {

using MakeBoard = std::unique_ptr<Board>(const BoardSpec&);

struct BoardType {
    int mapper;
    std::string_view name;
    MakeBoard* make;
    // What an iNES header, which cannot say, is taken to mean.
    size_t usual_prg_ram = 8_KiB;
    size_t usual_chr_ram = 8_KiB;
};

// Null if the mapper is not supported.
const BoardType* find_board_type(int mapper);

}  // namespace ringside
