#include "discovery/draft/code_patterns.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <tuple>

#include "scripts/profile/bits.h"

namespace ringside::discovery {
namespace {

// Counts up in the open bits alone.
uint8_t following(uint8_t value, uint8_t open) {
    return (((value | ~open) + 1) & open) | (value & ~open);
}

// The longest run from `first`, counting through the open bits, that ends at a wanted value.
CodePattern run_from(uint8_t first, uint8_t open, const std::bitset<256>& wanted,
                     const std::bitset<256>& allowed) {
    CodePattern pattern{open, first, first};
    for (uint8_t value = first; (value & open) != open;) {
        value = following(value, open);
        if (!allowed[value]) break;
        if (wanted[value]) pattern.last = value;
    }
    return pattern;
}

// One that needs no range reads better. So does a whole low nibble, and then fewer open bits.
auto merit_of(const CodePattern& pattern, size_t wanted_count) {
    const bool is_whole =
        (pattern.first & pattern.open) == 0 && (pattern.last & pattern.open) == pattern.open;
    const int bits = std::popcount(pattern.open);
    const bool is_mostly_own = wanted_count * 5 >= pattern.values().count() * 4;
    return std::tuple(wanted_count, is_mostly_own, wanted_count > 1 && pattern.open == 0x0F,
                      is_whole, -bits);
}

}  // namespace

std::string CodePattern::code() const {
    if (open == 0) return fmt::format("{:02X}", first);
    if (open == 0x0F) return fmt::format("{:X}n", first >> 4);
    if (open == 0xF0) return fmt::format("n{:X}", first & 15);
    if (open == 0xFF) return "nn";
    std::string text = "%";
    for (int bit = 0x80; bit != 0; bit >>= 1)
        text += (open & bit) != 0 ? 'n' : (first & bit) != 0 ? '1' : '0';
    return text;
}

std::string CodePattern::range() const {
    if ((first & open) == 0 && (last & open) == open) return "";
    return fmt::format("[0x{:02X}, 0x{:02X}]", scripts::gather_bits(first, open),
                       scripts::gather_bits(last, open));
}

std::bitset<256> CodePattern::values() const {
    std::bitset<256> result;
    for (uint8_t value = first; result.set(value), value != last;) value = following(value, open);
    return result;
}

std::vector<CodePattern> patterns_for(std::bitset<256> values,
                                      const std::vector<CodePattern>& earlier) {
    std::vector<std::bitset<256>> taken;
    std::bitset<256> allowed = values;
    for (const CodePattern& pattern : earlier) allowed |= taken.emplace_back(pattern.values());
    std::vector<CodePattern> patterns;
    for (int first = 0; first < 256; ++first) {
        if (!values[first]) continue;
        CodePattern best{0, static_cast<uint8_t>(first), static_cast<uint8_t>(first)};
        auto best_merit = merit_of(best, 1);
        for (int open = 1; open < 256 && values.count() > 1; ++open) {
            const CodePattern whole{static_cast<uint8_t>(open), static_cast<uint8_t>(first & ~open),
                                    static_cast<uint8_t>(first | open)};
            for (const CodePattern& pattern : {run_from(first, open, values, allowed),
                                               run_from(first, open, values, values), whole}) {
                const std::bitset<256> own = pattern.values();
                const size_t count = (own & values).count();
                if (count < std::get<0>(best_merit) || (own & ~allowed).any()) continue;
                const auto merit = merit_of(pattern, count);
                const auto is_cut = [&](const auto& other) {
                    return (own & other).any() && (other & ~own).any();
                };
                if (merit <= best_merit || std::ranges::any_of(taken, is_cut)) continue;
                best = pattern, best_merit = merit;
            }
        }
        values &= ~taken.emplace_back(best.values());
        patterns.push_back(best);
    }
    return patterns;
}

}  // namespace ringside::discovery
