// BK2's input log names its columns in a line such as `LogKey:#Reset|Power|#P1 Up|P1 Down|...`,
// then has one line a frame, with a character for each column and `|` between the groups.
#include <fmt/core.h>

#include <array>

#include "formats/movies/formats.h"
#include "formats/movies/log_lines.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside {
namespace {

// What pressing each column does.
using Bk2Columns = std::vector<FrameInput>;

constexpr size_t kMaxBk2Columns = 256;

FrameInput bk2_column(std::string_view name) {
    constexpr std::array<std::string_view, 8> kNameOfBit{"Right", "Left",   "Down", "Up",
                                                         "Start", "Select", "B",    "A"};
    if (name == "Reset") return {{}, ConsoleSwitch::Reset};
    if (name == "Power") return {{}, ConsoleSwitch::Power};
    if (name == "Reset Cycle") throw Error("the movie has input within frames; export it as R08");
    if (name.find("Zapper") != std::string_view::npos) {
        throw Error("the movie uses the Zapper; only pads can be played");
    }
    FrameInput input;
    const std::string_view player = take_until(name, ' ');
    for (size_t bit = 0; bit < kNameOfBit.size(); ++bit) {
        if (name != kNameOfBit[bit]) continue;
        if (player == "P1") input.pads[0] = 1 << bit;
        if (player == "P2") input.pads[1] = 1 << bit;
    }
    return input;
}

Bk2Columns bk2_columns(std::string_view key) {
    Bk2Columns columns;
    while (!key.empty()) {
        std::string_view name = take_until(key, '|');
        while (name.starts_with('#')) name.remove_prefix(1);
        if (!name.empty()) columns.push_back(bk2_column(name));
        if (columns.size() > kMaxBk2Columns) throw Error("the LogKey names too many buttons");
    }
    return columns;
}

FrameInput bk2_frame(std::string_view line, const Bk2Columns& columns) {
    FrameInput input;
    size_t count = 0;
    for (const char column : line) {
        if (column == '|') continue;
        if (count < columns.size() && is_pressed(column)) {
            const FrameInput& effect = columns[count];
            for (size_t port : {0, 1}) input.pads[port] |= effect.pads[port];
            input.pressed = std::max(input.pressed, effect.pressed);
        }
        ++count;
    }
    if (count == columns.size()) return input;
    throw Error(fmt::format("the input log has {} columns where its LogKey names {}", count,
                            columns.size()));
}

// BizHawk writes an MD5 under the key SHA1 for some ROMs.
void read_bk2_checksum(std::string_view digits, Movie& movie) {
    if (digits.size() != 32 && digits.size() != 40) return;
    std::vector<uint8_t>& checksum = digits.size() == 32 ? movie.rom_md5 : movie.rom_sha1;
    checksum.clear();
    for (size_t i = 0; i < digits.size(); i += 2) {
        checksum.push_back(parse_hex(digits.substr(i, 2)).value_or(0));
    }
}

void read_bk2_key(std::string_view line, Movie& movie) {
    const std::string key = lower_case(take_until(line, ' '));
    const std::string_view value = trim(line);
    const bool is_set = equal_ignoring_case(value, "true") || value == "1";
    if (key == "platform" && value != "NES") {
        throw Error(fmt::format("the movie is for {}, not the NES", in_quotes(value)));
    }
    if (key == "startsfromsavestate" && is_set) refuse_foreign_start("saved state");
    if (key == "startsfromsaveram" && is_set) refuse_foreign_start("battery save");
    if (key == "pal" && is_set) movie.region = Region::Pal;
    if (key == "gamename") movie.rom_name = value;
    if (key == "rerecordcount") movie.rerecords = parse_number(value).value_or(0);
    if (key == "sha1" || key == "md5") read_bk2_checksum(value, movie);
}

}  // namespace

Movie parse_bk2(std::string_view header, std::string_view input_log) {
    Movie movie;
    Lines keys(header);
    while (const auto line = keys.next()) read_bk2_key(trim(*line), movie);

    Bk2Columns columns;
    Lines log(input_log);
    for_each_movie_line(log, [&](std::string_view line) {
        if (line.starts_with('|')) {
            movie.set(movie.frames.size(), bk2_frame(line, columns));
        } else if (take_until(line, ':') == "LogKey") {
            columns = bk2_columns(line);
        }
        return true;
    });
    return movie;
}

}  // namespace ringside
