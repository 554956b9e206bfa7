#include "scripts/profile/code_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "expression/expression.h"
#include "ringside/error.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {

class CodePattern::Search {
public:
    Search(const CodePattern& pattern, std::span<const uint8_t> prg,
           const formats::ProfileSymbols& known)
        : pattern_(pattern), prg_(prg), steps_left_(kStepsPerByte * prg.size() + kSpareSteps) {
        for (size_t i = 0; i < pattern.names_.size(); ++i) {
            const auto symbol = known.find(pattern.names_[i]);
            if (symbol == known.end()) continue;
            given_[i].low = static_cast<uint8_t>(symbol->second.value);
            given_[i].high = static_cast<uint8_t>(symbol->second.value >> 8);
        }
    }

    std::vector<formats::ProfileSymbols> run() {
        std::vector<formats::ProfileSymbols> places;
        const auto first = std::ranges::find_if(
            pattern_.items_, [](const Item& it) { return it.kind != Item::Kind::Label; });
        for (size_t start = 0; start < prg_.size() && places.size() < kMostCopies; ++start) {
            if (prg_[start] != first->value || !fits(0, start, given_)) continue;
            places.push_back(symbols());
            for (size_t i = 0; i < kMostNames; ++i) {
                if (!found_[i].offset) given_[i] = found_[i];
            }
        }
        return places;
    }

    static constexpr size_t kMostNames = 16;

private:
    static constexpr size_t kMostCopies = 16;
    static constexpr size_t kStepsPerByte = 32;
    static constexpr size_t kSpareSteps = 100'000;
    static constexpr uint32_t kSmallestBank = 0x1000;

    struct Capture {
        std::optional<int64_t> address() const {
            return low && high ? std::optional<int64_t>(*low | *high << 8) : std::nullopt;
        }

        std::optional<uint8_t> low;
        std::optional<uint8_t> high;
        std::optional<uint32_t> offset;  // of a label
    };
    using Captures = std::array<Capture, kMostNames>;

    bool fits(size_t index, size_t at, Captures captures) {
        using Kind = Item::Kind;
        for (; index < pattern_.items_.size(); ++index) {
            if (steps_left_-- == 0) throw Error("it fits too many places in part; give more bytes");
            if (at >= prg_.size()) return false;
            const auto [kind, value] = pattern_.items_[index];
            if (kind == Kind::Gap) {
                for (size_t size = 0; size <= value; ++size) {
                    if (fits(index + 1, at + size, captures)) return true;
                }
                return false;
            }
            if (kind == Kind::Label) {
                captures[value].offset = static_cast<uint32_t>(at);
                continue;
            }
            const uint8_t byte = prg_[at++];
            if (kind == Kind::Byte && byte != value) return false;
            if (kind != Kind::Low && kind != Kind::High) continue;
            std::optional<uint8_t>& part =
                kind == Kind::Low ? captures[value].low : captures[value].high;
            if (part.value_or(byte) != byte) return false;
            part = byte;
        }
        found_ = captures;
        return std::ranges::all_of(captures, [](const Capture& it) {
            const auto address = it.address();
            return !it.offset || !address || (*address - *it.offset) % kSmallestBank == 0;
        });
    }

    // From PRG offsets to addresses: as a label's captured address says, or else as is usual.
    int64_t shift(uint32_t offset) const {
        for (const Capture& it : found_) {
            if (it.offset && it.address()) return *it.address() - *it.offset;
        }
        const int64_t window = offset + 0x4000 >= prg_.size() ? 0xC000 : 0x8000;
        return window + offset % 0x4000 - offset;
    }

    formats::ProfileSymbols symbols() const {
        formats::ProfileSymbols result;
        for (size_t i = 0; i < pattern_.names_.size(); ++i) {
            const Capture& it = found_[i];
            const int64_t value = it.offset ? *it.offset + shift(*it.offset)
                                            : it.low.value_or(0) | it.high.value_or(0) << 8;
            result[pattern_.names_[i]] = {value, it.offset};
        }
        return result;
    }

    const CodePattern& pattern_;
    std::span<const uint8_t> prg_;
    size_t steps_left_;
    Captures given_{};
    Captures found_{};
};

CodePattern::CodePattern(std::string_view text) {
    constexpr size_t kMostItems = 256;
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](uint8_t c) { return std::isspace(c) != 0; }, ' ');
    for (const std::string_view word : split(spaced, ' ')) {
        if (!word.empty()) add(word);
        if (items_.size() > kMostItems) throw Error("a pattern may have 256 parts at most");
    }
    const auto first =
        std::ranges::find_if(items_, [](const Item& it) { return it.kind != Item::Kind::Label; });
    if (first == items_.end() || first->kind != Item::Kind::Byte) {
        throw Error("a pattern must begin with a byte in hex");
    }
}

void CodePattern::add(std::string_view word) {
    using Kind = Item::Kind;
    constexpr int64_t kWidestGap = 4096;
    const auto is_between = [&](char open, char close) {
        return word.size() > 2 && word.front() == open && word.back() == close;
    };
    if (word == "??") {
        items_.push_back({Kind::Any});
    } else if (word.starts_with("...")) {
        const auto size = parse_number(word.substr(3));
        if (!size || *size > kWidestGap) throw Error("expected a gap from ...0 to ...4096");
        items_.push_back({Kind::Gap, static_cast<size_t>(*size)});
    } else if (word.ends_with(':')) {
        items_.push_back({Kind::Label, index_of(word.substr(0, word.size() - 1))});
    } else if (word.starts_with('<') || word.starts_with('>')) {
        items_.push_back({word[0] == '<' ? Kind::Low : Kind::High, index_of(word.substr(1))});
    } else if (is_between('[', ']') || is_between('{', '}')) {
        const size_t name = index_of(word.substr(1, word.size() - 2));
        items_.push_back({Kind::Low, name});
        if (word[0] == '{') items_.push_back({Kind::High, name});
    } else if (const auto byte = parse_hex(word); byte && *byte <= 0xFF) {
        items_.push_back({Kind::Byte, static_cast<size_t>(*byte)});
    } else {
        throw Error(
            fmt::format("expected a byte in hex, ??, ...8, name:, [name], {{name}}, <name "
                        "or >name, not {}",
                        in_quotes(word)));
    }
}

size_t CodePattern::index_of(std::string_view name) {
    if (!is_name(name) || is_built_in_name(name))
        throw Error(in_quotes(name) + " cannot be a name");
    const size_t index = std::ranges::find(names_, lower_case(name)) - names_.begin();
    if (index == Search::kMostNames) throw Error("a pattern may have 16 names at most");
    if (index == names_.size()) names_.push_back(lower_case(name));
    return index;
}

formats::ProfileSymbols CodePattern::blanks() const {
    formats::ProfileSymbols symbols;
    for (const std::string& name : names_) symbols[name] = {};
    return symbols;
}

std::vector<formats::ProfileSymbols> CodePattern::find(std::span<const uint8_t> prg,
                                                       const formats::ProfileSymbols& known) const {
    return Search(*this, prg, known).run();
}

}  // namespace ringside::scripts
