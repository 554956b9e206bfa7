// Devices, sides and tracks in movies. The layouts are those of FCEUX's movie.cpp and of BizHawk's
// NESControllers.cs.
#include <gmock/gmock.h>

#include <random>

#include "formats/movies/formats.h"
#include "formats/zip.h"
#include "game/movie_file.h"
#include "support/errors.h"
#include "support/gallery.h"
#include "support/scratch.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using namespace std::string_literals;
using formats::MediaChange;

std::vector<MediaChange> changes_in(const formats::Movie& movie) {
    std::vector<MediaChange> changes;
    for (const formats::FrameInput& frame : movie.frames) changes.push_back(frame.media);
    return changes;
}

TEST(Fm2Devices, FourPadsAreInTheGamesOrder) {
    for (const std::string& file :
         {"version 3\nfourscore 1\n|0|.......A|......B.|....T...|R.......||\n"s,
          "version 3\nfourscore 1\nbinary 1\n|\0\x01\x02\x08\x80"s}) {
        const formats::Movie movie = formats::parse_fm2(file);
        EXPECT_EQ(movie.devices, (Devices{Device::FourScore, Device::FourScore}));
        EXPECT_EQ(movie.at(0).pads, (Pads{button::kA, button::kB}));
        EXPECT_EQ(movie.device_input_at(0),
                  (DeviceInput{{{.extra_pad = button::kStart}, {.extra_pad = button::kRight}}}));
        EXPECT_THAT(movie.warnings, testing::IsEmpty());
    }
    EXPECT_EQ(formats::parse_fm2("version 3\nfourscore 1\nport2 3\n").devices,
              (Devices{Device::Pad, Device::FamicomPads}));
}

// The numbers are x, y, the mouse's buttons at the last click, a countdown and a time.
TEST(Fm2Devices, AZappersTriggerFollowsFceuxsCountdown) {
    const formats::Movie movie = formats::parse_fm2(
        "version 3\nport1 2\n|0|........|112 080 1 5 0||\n|0|........|112 080 1 0 72057594037||\n"
        "|0|........|112 080 2 5 0||\n");
    EXPECT_EQ(movie.devices, (Devices{Device::Pad, Device::Zapper}));
    EXPECT_EQ(movie.device_input_at(0)[1], gallery::kHit);
    EXPECT_EQ(movie.device_input_at(1)[1], (PortInput{.x = 112, .y = 80}));
    EXPECT_EQ(movie.device_input_at(2)[1], PortInput{.fire = true});
    EXPECT_EQ(formats::parse_fm2("version 3\nport1 2\nbinary 1\n|\0\0\x70\x50\1\5________"s)
                  .device_input_at(0)[1],
              gallery::kHit);
}

TEST(Fm2Devices, APadThatIsNotPluggedInIsIdle) {
    const formats::Movie movie =
        formats::parse_fm2("version 3\nbinary 1\nport0 1\nport1 1\nringsidePort2 zapper\n|\0\1\1"s);
    EXPECT_NE(movie.at(0).pads[0], 0);
    EXPECT_EQ(movie.at(0).pads[1], 0);
}

TEST(Fm2Devices, FceuxsDiskKeysEjectPickAndInsert) {
    const formats::Movie movie =
        formats::parse_fm2("version 3\n|8||||\n|4||||\n|8||||\n|4||||\n|2||||\n", 2);
    EXPECT_THAT(changes_in(movie),
                testing::ElementsAre(MediaChange{}, MediaChange::to(std::nullopt), MediaChange{},
                                     MediaChange::to(1), MediaChange{}));
}

TEST(Fm2Devices, AChangeOfSideIsAlsoWrittenWithFceuxsKeys) {
    formats::Movie movie;
    movie.resize(70);
    movie.frames[2].media = MediaChange::to(3);
    std::string file = formats::format_fm2(movie, 4);
    EXPECT_EQ(formats::parse_fm2(file, 4).frames, movie.frames);

    file.replace(file.find("ringsideMedia"), 8, "comment ");
    std::vector<MediaChange> expected(70);
    expected[2] = MediaChange::to(std::nullopt);
    expected[2 + 60] = MediaChange::to(3);
    EXPECT_EQ(changes_in(formats::parse_fm2(file, 4)), expected);
}

TEST(Fm2Devices, TheSecondVersionStillOpens) {
    const formats::Movie movie =
        formats::parse_fm2(as_text(file_bytes(source_path("tests/fixtures/movie-2.fm2"))));
    EXPECT_EQ(movie.devices, (Devices{Device::PowerPad, Device::FamicomPaddle}));
    EXPECT_EQ(movie.at(0).pads, (Pads{0, button::kA}));
    EXPECT_THAT(movie.device_frames,
                testing::ElementsAre(DeviceInput{{{.mat = 0x805}, {.knob = 17, .fire = true}}},
                                     DeviceInput{{{}, {.knob = 160}}}));
    EXPECT_THAT(changes_in(movie),
                testing::ElementsAre(MediaChange::to(std::nullopt), MediaChange::to(3)));
}

TEST(Bk2Devices, PlayersAreNumberedThroughThePortsFromTheLeft) {
    const formats::Movie four =
        formats::parse_bk2("", "LogKey:#P1 A|#P2 A|#P3 B|#P4 Up|\n|.|A|B|U|",
                           R"({"NesLeftPort":"FourScore","NesRightPort":"FourScore"})");
    EXPECT_EQ(four.at(0).pads, (Pads{0, button::kB}));
    EXPECT_EQ(four.device_input_at(0),
              (DeviceInput{{{.extra_pad = button::kA}, {.extra_pad = button::kUp}}}));

    const formats::Movie gun =
        formats::parse_bk2("", "LogKey:#P1 Zapper X|P1 Zapper Y|P1 Fire|\n|  112,   80,F|",
                           R"({"NesLeftPort":"UnpluggedNES","NesRightPort":"Zapper"})");
    EXPECT_EQ(gun.device_input_at(0), (DeviceInput{{{}, gallery::kHit}}));
}

TEST(Bk2Devices, WithNoSettingsTheColumnsTellThem) {
    const formats::Movie movie =
        formats::parse_bk2("", "LogKey:#P1 PP2|P1 PP1|#P2 Paddle|P2 Fire|\n|2.|   17,F|");
    EXPECT_EQ(movie.devices, (Devices{Device::PowerPad, Device::Paddle}));
    EXPECT_EQ(movie.device_input_at(0), (DeviceInput{{{.mat = 2}, {.knob = 17, .fire = true}}}));
}

TEST(Bk2Devices, APadThatIsNotPluggedInIsWarnedOf) {
    const formats::Movie movie = formats::parse_bk2("", "LogKey:#P2 Paddle|P2 Up|\n|   17,U|");
    EXPECT_EQ(movie.at(0).pads[1], 0);
    EXPECT_THAT(movie.warnings, testing::ElementsAre(testing::HasSubstr("P2 Up")));
}

TEST(Bk2Devices, StayTheSameThroughTheLog) {
    EXPECT_ERROR(formats::parse_bk2("", "LogKey:#P2 Up|\n|U|\nLogKey:#P2 Paddle|\n|   17,|"),
                 "changes the devices");
}

TEST(Bk2Devices, ADisksButtonMayBeHeld) {
    const formats::Movie movie =
        formats::parse_bk2("", "LogKey:\n|..E..|........|\n|....1|\n|....1|", "", 2);
    EXPECT_THAT(changes_in(movie), testing::ElementsAre(MediaChange::to(std::nullopt),
                                                        MediaChange::to(1), MediaChange{}));
}

class WrittenMovie : public testing::TestWithParam<const char*> {
protected:
    formats::Movie written(const formats::Movie& movie) const {
        game::write_movie(files.path(GetParam()), movie, game);
        return read_movie(files.path(GetParam()), game);
    }

    Scratch files;
    game::Game game = game::open_game({.rom = gallery::path()});
};

TEST_P(WrittenMovie, KeepsEachDevicesInput) {
    std::mt19937 random(1);
    const auto byte = [&] { return static_cast<uint8_t>(random()); };
    for (const DeviceInfo& info : all_devices()) {
        if (info.device == Device::None) continue;
        const Device first = info.is_expansion ? Device::Pad : info.device;
        const Console console(game.rom, {.region = Region::Pal,
                                         .ram_fill = {RamFill::Kind::Ones},
                                         .ports = {first, info.device}});
        formats::Movie movie;
        formats::note_hardware(movie, console);
        for (uint64_t frame = 0; frame < 30; frame++) {
            DeviceInput input;
            for (PortInput& port : input) {
                port = {byte(), byte(),      byte(),
                        byte(), byte() < 99, static_cast<uint16_t>(random())};
            }
            movie.set(frame, {info.has_pad ? Pads{byte(), button::kB} : Pads{}});
            movie.set_device_input(frame, felt_by(console.devices(), input));
        }
        const formats::Movie again = written(movie);
        EXPECT_EQ(again.frames, movie.frames) << info.name;
        EXPECT_EQ(again.device_frames, movie.device_frames) << info.name;
        EXPECT_THAT(game::movie_warnings(again, game), testing::IsEmpty());
        EXPECT_TRUE(Console(game.rom, formats::hardware_for(again, *game.rom)).save_state() ==
                    console.save_state());
    }
}

TEST_P(WrittenMovie, HitsTheTargetAfterAReset) {
    formats::Movie movie;
    formats::note_hardware(movie, Console(game.rom));
    movie.set(6, {.pressed = formats::ConsoleSwitch::Reset});
    movie.resize(13);
    movie.set_device_input(12, {{{}, gallery::kHit}});
    const formats::Movie again = written(movie);
    Console console(game.rom, formats::hardware_for(again, *game.rom));
    while (console.frame() < 12) formats::play_frame(console, again);
    EXPECT_EQ(console.peek(gallery::kShots), 0);
    formats::play_frame(console, again);
    EXPECT_EQ(console.peek(gallery::kHits), 1);
}

INSTANTIATE_TEST_SUITE_P(As, WrittenMovie, testing::Values("run.fm2", "run.bk2"));

TEST(Bk2Writer, LaysOutTheLogAsBizHawkDoes) {
    formats::Movie movie;
    movie.devices = {Device::Pad, Device::Zapper};
    movie.set(0,
              {{button::kUp | button::kSelect}, formats::ConsoleSwitch::Reset, MediaChange::to(1)});
    movie.set_device_input(0, {{{}, gallery::kHit}});
    const Scratch files;
    formats::Zip zip(files.write("run.bk2", formats::format_bk2(movie, 2)));
    EXPECT_EQ(as_text(zip.read("Input Log.txt", platform::kTextLimit)),
              "[Input]\nLogKey:#Power|Reset|FDS Eject|FDS Insert 0|FDS Insert 1|#P1 Up|P1 Down|"
              "P1 Left|P1 Right|P1 Start|P1 Select|P1 B|P1 A|#P2 Zapper X|P2 Zapper Y|P2 Fire|\n"
              "|.r..1|U....s..|  112,   80,F|\n[/Input]\n");

    EXPECT_ERROR(formats::format_bk2(movie), "cannot hold a change of track");
    movie.devices = {Device::Zapper, Device::FamicomPads};
    EXPECT_ERROR(formats::format_bk2(movie, 2), "zapper in port 1 with famicom-pads");
    movie.pokes = {{}};
    EXPECT_ERROR(formats::format_bk2(movie, 2), "pokes");
}

}  // namespace
}  // namespace ringside::test
