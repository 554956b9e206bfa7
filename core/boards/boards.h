// The table of supported boards.
#pragma once

#include <memory>
#include <string_view>

#include "cartridge/cartridge.h"

namespace ringside {

using MakeBoard = std::unique_ptr<Board>(const BoardSpec&);

struct BoardType {
    enum Trait : uint8_t {
        kMixedChr = 1,     // CHR RAM as well as CHR ROM
        kRamInside = 2,    // PRG RAM is part of the mapper, so its size is fixed
        kWholeChrRam = 4,  // it cannot work with less CHR RAM than usual
        kAlwaysSaves = 8,  // it needs no battery, so a header may leave out that bit
        kFlash = 16,       // if it saves, it does so in its PRG chip
    };
    struct Number {
        int mapper;
        int submapper = 0;  // 0 stands for all that have no row of their own
    };

    bool has(Trait trait) const { return (traits & trait) != 0; }

    Number number;
    std::string_view name;
    MakeBoard* make;
    size_t prg_bank_size;
    // What an iNES header, which cannot say, is taken to mean.
    size_t usual_prg_ram = 8_KiB;
    size_t usual_chr_ram = 8_KiB;
    uint8_t traits = 0;
    size_t mapper_memory = 0;  // see Rom::mapper_memory_size
};

// Null if the mapper is not supported.
const BoardType* find_board_type(int mapper, int submapper = 0);

}  // namespace ringside
