#include "scripts/profile/overlap.h"

#include <algorithm>
#include <bit>

#include "scripts/profile/bits.h"

namespace ringside::scripts {
namespace {

constexpr int kCodeBits = 8 * Opcode::kMaxCodeSize;

// The sequences that an opcode matches: those with its fixed bits, from `first` to `last`.
struct CodeSet {
    explicit CodeSet(const Opcode& opcode) {
        const uint64_t unused = kCodeBits - 8 * opcode.code_size;
        const uint64_t open = ~opcode.mask & low_bits(8 * opcode.code_size);
        mask = opcode.mask << unused;
        pattern = opcode.pattern << unused;
        first = pattern | scatter_bits(opcode.lowest, open) << unused;
        last = pattern | scatter_bits(opcode.highest, open) << unused | low_bits(unused);
    }

    // How many sequences with the fixed bits are less than `limit`.
    uint64_t count_below(uint64_t limit) const {
        uint64_t count = 0;
        for (int bit = kCodeBits; bit >= 0; --bit) {
            const uint64_t place = uint64_t{1} << bit;
            if ((limit & place) != 0 && (pattern & place) == 0) {
                count += uint64_t{1} << std::popcount(~mask & (place - 1));
            }
            if (bit == kCodeBits ? limit >= place : ((limit ^ pattern) & mask & place) != 0) break;
        }
        return count;
    }

    uint64_t size() const { return first > last ? 0 : count_below(last + 1) - count_below(first); }

    uint64_t mask;
    uint64_t pattern;
    uint64_t first;
    uint64_t last;
};

}  // namespace

uint64_t breadth(const Opcode& opcode) {
    return (opcode.highest - opcode.lowest + 1) << (kCodeBits - 8 * opcode.code_size);
}

bool is_ambiguous(const Opcode& a, const Opcode& b) {
    if (a.set != b.set) return false;
    CodeSet both(a);
    const CodeSet other(b);
    if (((both.pattern ^ other.pattern) & both.mask & other.mask) != 0) return false;
    both.mask |= other.mask;
    both.pattern |= other.pattern;
    both.first = std::max(both.first, other.first);
    both.last = std::min(both.last, other.last);
    const uint64_t shared = both.size();
    return shared != 0 && (shared == breadth(a)) == (shared == breadth(b));
}

}  // namespace ringside::scripts
