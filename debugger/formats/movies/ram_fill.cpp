#include "formats/movies/ram_fill.h"

#include <fmt/core.h>

#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {

RamFill parse_ram_fill(std::string_view text) {
    std::string_view rest = trim(text);
    if (parse_hex(rest) == 0x00) return {RamFill::Kind::Zeros};
    if (parse_hex(rest) == 0xFF) return {RamFill::Kind::Ones};
    if (equal_ignoring_case(rest, "pattern")) return {};
    const bool is_random = equal_ignoring_case(take_until(rest, ':'), "random");
    if (const auto seed = parse_number(rest); is_random && seed) {
        return {RamFill::Kind::Random, static_cast<uint64_t>(*seed)};
    }
    throw Error(fmt::format("expected 00, ff, pattern or random:SEED, not {}", in_quotes(text)));
}

std::string ram_fill_text(const RamFill& fill) {
    if (fill.kind == RamFill::Kind::Random) return fmt::format("random:{}", fill.seed);
    if (fill.kind == RamFill::Kind::Pattern) return "pattern";
    return fill.kind == RamFill::Kind::Zeros ? "00" : "ff";
}

}  // namespace ringside::formats
