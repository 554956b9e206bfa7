// FM2: `key value` lines, then one record a frame, `|commands|port 1|port 2|expansion port|`.
// Keys that begin with "ringside" are ours; FCEUX ignores them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <optional>

#include "formats/movies/fm2_commands.h"
#include "formats/movies/fm2_record.h"
#include "formats/movies/formats.h"
#include "formats/movies/log_lines.h"
#include "formats/movies/ram_fill.h"
#include "formats/movies/subtitles.h"
#include "text/base64.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {
namespace {

constexpr int kFm2Version = 3;
// Version 2 adds devices, sides and tracks. A movie with none of them is written as version 1.
constexpr int kOwnKeysVersion = 2;
// By RAMInitOption.
constexpr std::array kFm2RamFills{RamFill::Kind::Pattern, RamFill::Kind::Ones, RamFill::Kind::Zeros,
                                  RamFill::Kind::Random};

// By the keys port0 and port1. The mat has a number for each of its sides.
constexpr std::array kFm2Devices{Device::None,     Device::Pad,      Device::Zapper,
                                 Device::PowerPad, Device::PowerPad, Device::Paddle};
// Of the key port2.
constexpr int kFm2FamicomPaddle = 1;
constexpr int kFm2FamicomPads = 3;

class Fm2Reader {
public:
    explicit Fm2Reader(size_t disk_sides) : commands_(disk_sides) {}

    Movie read(std::string_view file) {
        Lines lines(file);
        for_each_movie_line(lines, [&](std::string_view line) {
            if (!line.starts_with('|')) {
                if (is_finished()) return false;
                read_key(line);
            } else if (!has_version_ || is_binary_) {
                binary_log_ = file.substr(line.data() - file.data() + 1);
                return false;
            } else {
                read_text_record(line.substr(1));
            }
            return true;
        });
        if (!has_version_) throw Error("not an FM2 movie: it has no \"version 3\" line");
        read_binary_log();
        if (other_commands_) movie_.warn_of("a coin slot");
        if (is_for_disk_ && !is_ours_) movie_.warn_of("the speed of FCEUX's disk drive (FDS)");
        if (own_ram_fill_) {
            movie_.ram_fill = *own_ram_fill_;
        } else if (movie_.ram_fill.kind == RamFill::Kind::Random) {
            movie_.warn_of("FCEUX's random RAM (RAMInitOption 3)");
        }
        movie_.uses_header_alone = is_ours_ && !corrects_header_;
        // Files that people or other programs write seldom have both of these; FCEUX's always do.
        movie_.has_fceux_timing = has_guid_ && !movie_.rom_md5.empty();
        if (length_ && *length_ < movie_.frames.size()) movie_.resize(*length_);
        for (const auto& [line, change] : own_media_) {
            if (line < movie_.frames.size()) movie_.frames[line].media = change;
        }
        std::ranges::stable_sort(movie_.pokes, {}, &Poke::frame);
        return std::move(movie_);
    }

private:
    // The TAS editor's projects have data of their own after the last frame.
    bool is_finished() const { return !movie_.frames.empty() && movie_.frames.size() == length_; }

    void read_key(std::string_view line) {
        if (!movie_.frames.empty() && line.ends_with('|'))
            throw Error("expected | to begin a frame");
        const size_t gap = std::min(line.find_first_of(" \t"), line.size());
        const std::string key = lower_case(line.substr(0, gap));
        const std::string_view value = trim(line.substr(gap));
        if (key == "version") check_version(value, kFm2Version), has_version_ = true;
        if (key == "savestate" && !value.empty()) refuse_foreign_start("saved state");
        if (key == "saveram" && !value.empty()) refuse_foreign_start("battery save");
        if (key == "binary") is_binary_ = fm2_number(value) != 0;
        if (key == "fourscore") has_four_score_ = fm2_number(value) != 0;
        if (key == "port0") ports_[0] = fm2_number(value);
        if (key == "port1") ports_[1] = fm2_number(value);
        if (key == "port2") expansion_ = parse_number(value).value_or(0);
        if (key == "length" && !value.starts_with('-')) length_ = fm2_number(value);
        if (key == "rerecordcount") movie_.rerecords = parse_number(value).value_or(0);
        if (key == "guid") has_guid_ = true;
        if (key == "romfilename") movie_.rom_name = value;
        if (key == "romchecksum") read_checksum(value);
        if (key == "comment" && movie_.comments.size() < kMaxComments) {
            movie_.comments.emplace_back(value);
        }
        if (key == "subtitle") read_fm2_subtitle(value, movie_);
        read_setting(key, value);
        read_own_key(key, value);
    }

    void read_setting(std::string_view key, std::string_view value) {
        if (key == "palflag") movie_.region = fm2_number(value) ? Region::Pal : Region::Ntsc;
        if (key == "raminitoption") {
            const size_t option = fm2_number(value);
            movie_.ram_fill = {kFm2RamFills[option < kFm2RamFills.size() ? option : 0]};
        }
        if (parse_number(value).value_or(0) == 0) return;
        if (key == "microphone") movie_.warn_of("the microphone");
        if (key == "fds") is_for_disk_ = true;
        if (key == "newppu") movie_.warn_of("the timing of FCEUX's new PPU (NewPPU)");
    }

    void read_own_key(std::string_view key, std::string_view value) {
        if (key == "ringsideversion") check_version(value, kOwnKeysVersion), is_ours_ = true;
        if (key == "ringsidedendy") movie_.region = Region::Dendy;
        if (key == "ringsideramfill") own_ram_fill_ = parse_ram_fill(value);
        if (key == "ringsidemmc3revisiona") movie_.mmc3_revision_a = fm2_number(value) != 0;
        if (key == "ringsideppuwarmup") movie_.ppu_warm_up = fm2_number(value) != 0;
        if (key == "ringsideoamdecay") movie_.oam_decay = fm2_number(value) != 0;
        if (key == "ringsidecartdatabase") corrects_header_ = fm2_number(value) != 0;
        if (key == "ringsidescene") movie_.scene = value;
        if (key == "ringsidepoke") read_poke(value);
        if (key == "ringsideport1") own_devices_[0] = device_named(lower_case(value), 0);
        if (key == "ringsideport2") own_devices_[1] = device_named(lower_case(value), 1);
        if (key == "ringsidemedia") read_media(value);
    }

    static void check_version(std::string_view value, int newest) {
        if (fm2_number(value) <= newest) return;
        throw Error(fmt::format("the movie's format is version {}, and this release reads up to {}",
                                value, newest));
    }

    void read_checksum(std::string_view value) {
        if (take_until(value, ':') != "base64") return;
        const std::vector<uint8_t> md5 = from_base64(value.substr(0, 24));
        if (std::ranges::count(md5, 0) == std::ssize(md5)) return;
        movie_.rom_md5 = md5;
    }

    void read_poke(std::string_view value) {
        const int64_t frame = fm2_number(take_until(value, ' '));
        const int64_t address = fm2_number(take_until(value, ' '));
        const int64_t byte = fm2_number(value);
        if (address > 0xFFFF || byte > 0xFF) throw Error("expected a frame, an address and a byte");
        movie_.pokes.push_back({static_cast<uint64_t>(frame), static_cast<uint16_t>(address),
                                static_cast<uint8_t>(byte)});
    }

    void read_media(std::string_view value) {
        const int64_t line = fm2_number(take_until(value, ' '));
        std::optional<size_t> number;
        if (!equal_ignoring_case(trim(value), "eject")) number = fm2_number(value);
        if (number > size_t{UINT8_MAX}) throw Error("expected a side or track from 0 to 255");
        own_media_[line] = MediaChange::to(number);
    }

    Devices fceux_devices() {
        Devices devices{Device::FourScore, Device::FourScore};
        for (size_t port = 0; port < devices.size() && !has_four_score_; ++port) {
            const bool is_known = ports_[port] < kFm2Devices.size();
            devices[port] = is_known ? kFm2Devices[ports_[port]] : Device::None;
            if (!is_known) movie_.warn_of(fmt::format("device {} (port{})", ports_[port], port));
        }
        return devices;
    }

    // The header has ended, so the devices are known.
    Fm2Fields make_fields() {
        const Devices logged = fceux_devices();
        Devices devices = logged;
        // An empty port is played as an idle pad.
        std::ranges::replace(devices, Device::None, Device::Pad);
        if (expansion_ == kFm2FamicomPads && (has_four_score_ || devices == Devices{})) {
            devices = {Device::Pad, Device::FamicomPads};
        } else if (expansion_ == kFm2FamicomPaddle && devices[1] == Device::Pad) {
            devices[1] = Device::FamicomPaddle;
        } else if (expansion_ != 0 && !own_devices_[1]) {
            movie_.warn_of("a device in the expansion port (port2)");
        }
        devices = with_choice(devices, own_devices_);
        for (const Device device : devices) {
            const DeviceInfo& info = device_info(device);
            if (is_ours_ || (info.control != Control::Knob && info.control != Control::Mat))
                continue;
            movie_.warnings.push_back(
                fmt::format("FCEUX records no input for the movie's {}", info.name));
        }
        movie_.devices = devices;
        return Fm2Fields(is_binary_ ? logged : devices);
    }

    Fm2Fields& fields() {
        if (!fields_) fields_ = make_fields();
        return *fields_;
    }

    void read_text_record(std::string_view record) {
        const int64_t commands = fm2_number(take_until(record, '|'));
        add_frame(commands, fields().read_text(record));
    }

    void read_binary_log() {
        const size_t record_size = 1 + fields().binary_size();
        const size_t count = binary_log_.size() / record_size;
        if (is_binary_ && length_ > count) throw Error("the binary input log is cut short");
        for (size_t frame = 0; frame < std::min(count, length_.value_or(count)); ++frame) {
            const std::string_view record = binary_log_.substr(frame * record_size, record_size);
            add_frame(static_cast<uint8_t>(record[0]), fields().read_binary(record.substr(1)));
        }
    }

    void add_frame(int64_t commands, const Fm2Input& input) {
        other_commands_ |= commands & ~Fm2Commands::kKnown;
        FrameInput frame = commands_.read(commands);
        for (const size_t port : {0, 1}) {
            if (device_info(movie_.devices.value()[port]).has_pad)
                frame.pads[port] = input.pads[port];
        }
        if (!own_media_.empty()) frame.media = {};
        const size_t number = movie_.frames.size();
        movie_.set(number, frame);
        movie_.set_device_input(number, input.devices);
    }

    static constexpr size_t kMaxComments = 1000;

    Movie movie_;
    bool has_version_ = false;
    bool has_guid_ = false;
    bool is_ours_ = false;
    bool corrects_header_ = false;
    std::optional<RamFill> own_ram_fill_;
    int64_t other_commands_ = 0;
    bool is_binary_ = false;
    bool has_four_score_ = false;
    bool is_for_disk_ = false;
    std::array<size_t, 2> ports_{1, 1};
    int64_t expansion_ = 0;
    DeviceChoice own_devices_{};
    std::map<size_t, MediaChange> own_media_;  // by line, in place of FCEUX's disk commands
    Fm2Commands commands_;
    std::optional<Fm2Fields> fields_;
    std::optional<size_t> length_;
    std::string_view binary_log_;
};

// As near as FCEUX's keys can say.
std::string fceux_port_keys(const Devices& devices) {
    const bool is_four = has_four_pads(devices);
    const auto number = [&](Device device) {
        if (is_four || device_info(device).has_pad) device = Device::Pad;
        return std::ranges::find(kFm2Devices, device) - kFm2Devices.begin() +
               (device == Device::PowerPad);  // side B
    };
    int expansion = 0;
    if (devices[1] == Device::FamicomPads) expansion = kFm2FamicomPads;
    if (devices[1] == Device::FamicomPaddle) expansion = kFm2FamicomPaddle;
    return fmt::format("fourscore {:d}\nmicrophone 0\nport0 {}\nport1 {}\nport2 {}\n", is_four,
                       number(devices[0]), number(devices[1]), expansion);
}

std::string keys_of_version_2(const Movie& movie, const Devices& devices) {
    std::string keys;
    if (devices != Devices{}) {
        keys = fmt::format("ringsidePort1 {}\nringsidePort2 {}\n", device_info(devices[0]).name,
                           device_info(devices[1]).name);
    }
    for (size_t line = 0; line < movie.frames.size(); ++line) {
        const MediaChange& change = movie.frames[line].media;
        if (!change) continue;
        keys += fmt::format("ringsideMedia {} {}\n", line,
                            change.side_or_track() ? std::to_string(change.number) : "eject");
    }
    return keys;
}

}  // namespace

Movie parse_fm2(std::string_view file, size_t disk_sides) {
    return Fm2Reader(disk_sides).read(file);
}

std::string format_fm2(const Movie& movie, size_t disk_sides) {
    const Devices devices = movie.devices.value_or(Devices{});
    const std::string newer_keys = keys_of_version_2(movie, devices);
    std::string file = fmt::format(
        "version {}\nemuVersion 20605\nrerecordCount {}\npalFlag {:d}\nromFilename {}\n"
        "romChecksum base64:{}\n{}FDS {:d}\nNewPPU 0\nRAMInitOption {}\nringsideVersion {}\n{}",
        kFm2Version, movie.rerecords, movie.region == Region::Pal, printable(movie.rom_name),
        to_base64(movie.rom_md5.empty() ? std::vector<uint8_t>(16) : movie.rom_md5),
        fceux_port_keys(devices), disk_sides > 0,
        std::ranges::find(kFm2RamFills, movie.ram_fill.kind) - kFm2RamFills.begin(),
        newer_keys.empty() ? 1 : kOwnKeysVersion, newer_keys);
    const auto out = std::back_inserter(file);
    if (movie.has_fceux_timing) file += "guid 00000000-0000-0000-0000-000000000000\n";
    if (movie.region == Region::Dendy) file += "ringsideDendy 1\n";
    if (movie.ram_fill.kind == RamFill::Kind::Random) {
        fmt::format_to(out, "ringsideRamFill {}\n", ram_fill_text(movie.ram_fill));
    }
    if (movie.mmc3_revision_a) file += "ringsideMmc3RevisionA 1\n";
    if (movie.ppu_warm_up) file += "ringsidePpuWarmUp 1\n";
    if (movie.oam_decay) file += "ringsideOamDecay 1\n";
    if (!movie.uses_header_alone) file += "ringsideCartDatabase 1\n";
    if (!movie.scene.empty()) fmt::format_to(out, "ringsideScene {}\n", printable(movie.scene));
    for (const Poke& poke : movie.pokes) {
        fmt::format_to(out, "ringsidePoke {} ${:04X} ${:02X}\n", poke.frame, poke.address,
                       poke.value);
    }
    for (const std::string& comment : movie.comments) {
        fmt::format_to(out, "comment {}\n", printable(comment));
    }
    file += fm2_subtitles(movie.markers);
    const Fm2Fields fields(devices);
    Fm2Commands commands(disk_sides);
    for (size_t line = 0; line < movie.frames.size(); ++line) {
        const FrameInput& frame = movie.frames[line];
        fmt::format_to(out, "|{}|", commands.write(frame));
        fields.write_text({frame.pads, movie.device_input_at(line)}, file);
        file += '\n';
    }
    return file;
}

}  // namespace ringside::formats
