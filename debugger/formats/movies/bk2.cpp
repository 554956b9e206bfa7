// BK2's input log names its columns, then has one line a frame, with `|` between the groups. A
// button is a character, and an axis is a number and a comma.
#include <fmt/core.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/movies/bk2_columns.h"
#include "formats/movies/bk2_settings.h"
#include "formats/movies/formats.h"
#include "formats/movies/log_lines.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {
namespace {

int64_t take_bk2_axis(std::string_view& row, std::string_view name) {
    const std::string_view text = trim(take_until(row, ','));
    const bool is_negative = text.starts_with('-');
    if (const auto number = parse_number(text.substr(is_negative)))
        return is_negative ? 0 : *number;
    throw Error(fmt::format("expected a number and a comma for {}, not {}", in_quotes(name),
                            in_quotes(text)));
}

class Bk2Log {
public:
    Bk2Log(Movie& movie, std::string console_key, std::optional<Bk2Players> named)
        : movie_(movie), console_key_(std::move(console_key)), named_(std::move(named)) {
        read_key({});
    }

    // With an empty LogKey, BizHawk takes the order of the core's own controls.
    void read_key(std::string_view key) {
        const Bk2Players all = named_ ? *named_ : Bk2Players::of_log_key(key);
        if (!movie_.frames.empty() && all.devices != devices_) {
            throw Error("a LogKey changes the devices in the middle of the movie");
        }
        movie_.devices = devices_ = all.devices;
        const std::string own_key = console_key_ + all.own_log_key();
        columns_ = bk2_columns(key.empty() ? own_key : key, all.players);
        for (Bk2Column& column : columns_) {
            if (column.kind == Bk2Column::Kind::Pad && !device_info(devices_[column.port]).has_pad)
                column.kind = Bk2Column::Kind::OtherButton;
        }
    }

    // Columns past the key's are ignored, and a row may leave out the last players.
    void read_frame(std::string_view row) {
        FrameInput frame;
        DeviceInput input{};
        for (Bk2Column& column : columns_) {
            while (row.starts_with('|')) row.remove_prefix(1);
            if (row.empty() && column.starts_group) break;
            if (row.empty()) {
                throw Error("the row stops before its column for " + in_quotes(column.name));
            }
            if (column.is_axis()) {
                column.apply(take_bk2_axis(row, column.name), frame, input);
                continue;
            }
            if (is_pressed(row.front())) {
                column.was_pressed = true;
                column.apply(1, frame, input);
            }
            row.remove_prefix(1);
        }
        // A disk's button is held for some frames, and means one change.
        if (std::exchange(held_media_, frame.media) == frame.media) frame.media = {};
        const size_t number = movie_.frames.size();
        movie_.set(number, frame);
        movie_.set_device_input(number, felt_by(devices_, input));
    }

    void warn_of_other_buttons() const {
        for (const Bk2Column& column : columns_) {
            if (!column.was_pressed || column.kind != Bk2Column::Kind::OtherButton) continue;
            movie_.warn_of("the button " + in_quotes(column.name));
        }
    }

private:
    Movie& movie_;
    std::string console_key_;
    std::optional<Bk2Players> named_;  // by the settings
    Devices devices_{};
    MediaChange held_media_;
    std::vector<Bk2Column> columns_;
};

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
    if (key == "core" && equal_ignoring_case(value, "QuickNes")) movie.warn_of("QuickNES's timing");
    if (key == "gamename") movie.rom_name = value;
    if (key == "rerecordcount") movie.rerecords = parse_number(value).value_or(0);
    if (key == "sha1" || key == "md5") read_bk2_checksum(value, movie);
}

}  // namespace

Movie parse_bk2(std::string_view header, std::string_view input_log, std::string_view settings,
                size_t disk_sides) {
    Movie movie;
    bool is_nes_hawk = true;
    Lines keys(header);
    while (const auto line = keys.next()) {
        read_bk2_key(trim(*line), movie);
        if (line->starts_with("Core "))
            is_nes_hawk = equal_ignoring_case(trim(line->substr(5)), "NesHawk");
    }

    Bk2Log log(movie, is_nes_hawk ? nes_hawk_console_key(disk_sides) : "#Reset|Power|",
               read_bk2_settings(settings, movie));
    Lines lines(input_log);
    for_each_movie_line(lines, [&](std::string_view line) {
        if (line.starts_with('|')) {
            log.read_frame(line);
        } else if (take_until(line, ':') == "LogKey") {
            log.read_key(line);
        }
        return true;
    });
    log.warn_of_other_buttons();
    return movie;
}

}  // namespace ringside::formats
