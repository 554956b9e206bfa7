#include "formats/patches/cheat.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {
namespace {

// Each letter is four bits. A field takes the low three from one letter and the top one from the
// letter before it.
std::optional<Cheat> game_genie_cheat(std::string_view code) {
    constexpr std::string_view kLetters = "apzlgityeoxuksvn";
    std::string letters = lower_case(code);
    std::erase(letters, '-');
    if (letters.size() != 6 && letters.size() != 8) return std::nullopt;
    if (letters.find_first_not_of(kLetters) != std::string::npos) return std::nullopt;

    const auto nibble = [&](size_t letter) {
        const size_t before = (letter + letters.size() - 1) % letters.size();
        return (kLetters.find(letters[letter]) & 7) | (kLetters.find(letters[before]) & 8);
    };
    // The top bit of nibble 3 says whether the code has eight letters. Published codes get it
    // wrong, so the length decides, and address bit 15 is always set.
    Cheat cheat;
    cheat.address = 0x8000 | nibble(3) << 12 | nibble(5) << 8 | nibble(2) << 4 | nibble(4);
    cheat.value = nibble(1) << 4 | nibble(0);
    if (letters.size() == 8) cheat.compare = nibble(7) << 4 | nibble(6);
    return cheat;
}

// Mesen puts the compared byte last, as ADDR:VAL:COMPARE.
std::optional<Cheat> raw_cheat(std::string_view code) {
    std::string_view place = take_until(code, ':');
    const auto address = parse_hex(take_until(place, '?'));
    const auto value = parse_hex(take_until(code, ':'));
    if (!address || *address > 0xFFFF || !value || *value > 0xFF) return std::nullopt;
    Cheat cheat{static_cast<uint16_t>(*address), static_cast<uint8_t>(*value)};
    if (place.empty() && code.empty()) return cheat;
    const auto compare = parse_hex(place.empty() ? code : place);
    if (!compare || *compare > 0xFF || (!place.empty() && !code.empty())) return std::nullopt;
    cheat.compare = *compare;
    return cheat;
}

std::optional<Cheat> one_cheat(std::string_view code) {
    return code.find(':') != std::string_view::npos ? raw_cheat(code) : game_genie_cheat(code);
}

// A hyphen may lie within a code, as in ZEXP-YGLA, or join two. False if these are not codes.
bool add_hyphenated_cheats(std::string_view word, std::vector<Cheat>& cheats) {
    if (const auto whole = one_cheat(word)) {
        cheats.push_back(*whole);
        return true;
    }
    std::string code;
    for (const std::string_view part : split(word, '-')) {
        code += part;
        if (const auto cheat = one_cheat(code)) {
            cheats.push_back(*cheat);
            code.clear();
        }
        if (code.size() > 8) break;
    }
    return code.empty();
}

}  // namespace

std::vector<Cheat> parse_cheats(std::string_view codes) {
    std::vector<Cheat> cheats;
    while (!codes.empty()) {
        const std::string_view code = codes.substr(0, codes.find_first_of("+&/,; \t\r\n"));
        codes.remove_prefix(std::min(code.size() + 1, codes.size()));
        if (!add_hyphenated_cheats(code, cheats)) {
            throw Error(
                fmt::format("{} is not a cheat; give 6 or 8 Game Genie letters "
                            "(APZLGITYEOXUKSVN), or ADDR:VAL in hex",
                            in_quotes(code)));
        }
    }
    if (cheats.empty()) throw Error("the cheat code is empty");
    return cheats;
}

std::string format_cheat(const Cheat& cheat) {
    const std::string compare = cheat.compare ? fmt::format("?{:02X}", *cheat.compare) : "";
    return fmt::format("{:04X}{}:{:02X}", cheat.address, compare, cheat.value);
}

}  // namespace ringside::formats
