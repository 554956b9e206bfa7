#include "formats/symbols/formats.h"

#include <fmt/core.h>

#include "text/numbers.h"

namespace ringside {

bool SymbolFile::next() {
    while (const auto next_line = lines_.next()) {
        line_ = *next_line;
        if (!line().empty()) return true;
    }
    return false;
}

void SymbolFile::fail(std::string_view part, std::string_view expected) const {
    const size_t column = part.empty() ? line_.size() : part.data() - line_.data();
    throw Error(fmt::format("{}:{}:{}: expected {}, not {}", name_, lines_.number(), column + 1,
                            expected, part.empty() ? "nothing" : in_quotes(part)));
}

uint32_t SymbolFile::hex(std::string_view part, uint32_t highest, std::string_view what) const {
    const auto value = parse_hex(trim(part));
    if (!value || *value > highest) fail(part, fmt::format("{} in hex, up to {:X}", what, highest));
    return *value;
}

std::vector<Symbol> parse_symbols(std::string_view text, std::string_view file, const Rom& rom) {
    SymbolFile source(text, file);
    if (!source.next()) return {};
    const std::string first = lower_case(source.line().substr(0, 40));
    if (first.starts_with("version")) return read_ld65_debug_info(source, rom);
    if (first.starts_with("al ") || first.starts_with("al\t")) return read_ld65_labels(source, rom);
    if (first.find('#') < first.find(':')) return read_fceux_names(source, rom);
    if (first.find(':') != std::string::npos) return read_mesen_labels(source, rom);
    source.fail(source.line(), "ld65's debug information or labels, a Mesen .mlb or an FCEUX .nl");
}

}  // namespace ringside
