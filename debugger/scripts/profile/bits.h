// Numbers packed into the bits that a mask selects.
#pragma once

#include <cstdint>

namespace ringside::scripts {

inline uint64_t gather_bits(uint64_t word, uint64_t mask) {
    uint64_t number = 0;
    for (uint64_t place = 1; mask != 0; mask &= mask - 1, place <<= 1) {
        if ((word & mask & -mask) != 0) number |= place;
    }
    return number;
}

inline uint64_t scatter_bits(uint64_t number, uint64_t mask) {
    uint64_t word = 0;
    for (; mask != 0; mask &= mask - 1, number >>= 1) {
        if ((number & 1) != 0) word |= mask & -mask;
    }
    return word;
}

inline uint64_t low_bits(uint64_t count) { return (uint64_t{1} << count) - 1; }

}  // namespace ringside::scripts
