// Says a set of opcode values in as few of a profile's patterns as it can.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace ringside::discovery {

// The values from `first` to `last` that differ from them only in the open bits.
struct CodePattern {
    // "F2", "1n" or "%101nnnnn"
    std::string code() const;
    // "[1, 14]"; empty if the open bits take all their values.
    std::string range() const;
    std::bitset<256> values() const;

    uint8_t open = 0;
    uint8_t first = 0;
    uint8_t last = 0;
};

// In a profile a special case wins, so a pattern may take in the whole of any that is in `earlier`.
std::vector<CodePattern> patterns_for(std::bitset<256> values,
                                      const std::vector<CodePattern>& earlier = {});

}  // namespace ringside::discovery
