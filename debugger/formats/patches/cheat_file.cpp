#include "formats/patches/cheat_file.h"

#include <fmt/core.h>

#include <optional>

#include "formats/patches/cheat.h"
#include "platform/file.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {
namespace {

constexpr size_t kMaxCheatsInFile = 10'000;

std::optional<NamedCheat> cheat_in_line(std::string_view line) {
    const auto take_flag = [&](char flag) {
        const bool is_there = lower_case(line.substr(0, 1))[0] == flag;
        line.remove_prefix(is_there);
        return is_there;
    };
    const auto take_hex = [&](int64_t highest) {
        const auto number = parse_hex(trim(take_until(line, ':')));
        return number <= highest ? number : std::nullopt;
    };
    take_flag('s');  // without it FCEUX writes RAM in every frame, which comes to the same
    const bool is_address = line.find(':') == 4;  // which may begin with C too
    const bool compares = !is_address && take_flag('c');
    const bool enabled = !take_flag(':');
    const auto address = take_hex(0xFFFF);
    const auto value = take_hex(0xFF);
    const auto compare = compares ? take_hex(0xFF) : std::nullopt;
    if (!address || !value || (compares && !compare)) return std::nullopt;
    const Cheat cheat{static_cast<uint16_t>(*address), static_cast<uint8_t>(*value), compare};
    return NamedCheat{cheat, printable(trim(line)), enabled};
}

}  // namespace

std::vector<NamedCheat> parse_cheat_file(std::string_view text) {
    std::vector<NamedCheat> cheats;
    Lines lines(text);
    while (const auto line = lines.next()) {
        if (trim(*line).empty()) continue;
        if (trim(*line).starts_with("cheat")) {
            throw Error("this is RetroArch's kind of .cht, not FCEUX's; enter its codes instead");
        }
        const std::optional<NamedCheat> cheat = cheat_in_line(trim(*line));
        if (!cheat) {
            throw Error(fmt::format("line {}: expected address:value:name in hex, not {}",
                                    lines.number(), in_quotes(*line)));
        }
        if (cheats.size() == kMaxCheatsInFile) {
            throw Error(fmt::format("the limit for a file is {} cheats", kMaxCheatsInFile));
        }
        cheats.push_back(*cheat);
    }
    return cheats;
}

std::vector<NamedCheat> read_cheat_file(const std::filesystem::path& path) {
    const std::string text = platform::read_text_file(path);
    return platform::naming_file(path, [&] { return parse_cheat_file(text); });
}

std::vector<Cheat> cheats_of_option(std::string_view text) {
    if (platform::extension_of(text) != ".cht") return parse_cheats(text);
    std::vector<Cheat> cheats;
    for (const NamedCheat& named : read_cheat_file(text)) {
        if (named.enabled) cheats.push_back(named.cheat);
    }
    return cheats;
}

}  // namespace ringside::formats
