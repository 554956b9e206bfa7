// Random work in the real window, which is killed in the middle of it. --gtest_random_seed picks
// other work and another moment.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <future>
#include <map>
#include <random>
#include <thread>

#include "game/movie_file.h"
#include "platform/file.h"
#include "window/harness/battery_cart.h"
#include "window/harness/saved_console.h"

namespace ringside::test {
namespace {

using CrashClock = std::chrono::steady_clock;

class Crash : public testing::Test {
protected:
    struct Play {
        CrashClock::time_point when;
        std::vector<uint8_t> pads;  // of each frame so far
    };

    int pick(int count) { return static_cast<int>(random() % count); }

    void edit() {
        const int address = 0x10 + static_cast<int>(edits.size());
        const int value = pick(255);
        type_byte(window, address, value);
        edits[address] = value;
    }

    void note() {
        const std::string expression = fmt::format("{} + {}", pick(1000), notes.size());
        window.press("ctrl+shift+w");
        window.type(expression);
        window.press("Return");
        notes.push_back(expression);
    }

    void save_state() {
        const int slot = 1 + pick(9);
        states.erase(slot);
        window.press(fmt::format("alt+{}", slot));
        window.press("F2");
        states[slot] = window.frame();
    }

    void play() {
        std::vector<uint8_t> pads = plays.empty() ? std::vector<uint8_t>() : plays.back().pads;
        window.click("▶|");  // which also takes the keys from the memory panel
        pads.push_back(0);
        const int frames = 2 + pick(3);
        const bool is_a = pick(2) == 0;
        window.hold(is_a ? "x" : "z");
        window.press("period", frames);
        window.release(is_a ? "x" : "z");
        pads.insert(pads.end(), frames, is_a ? button::kA : button::kB);
        plays.push_back({CrashClock::now(), pads});
    }

    // Returns the moment of the crash.
    CrashClock::time_point work_until_killed(std::chrono::milliseconds time) {
        constexpr std::array kWork{&Crash::play, &Crash::edit, &Crash::note, &Crash::save_state};
        for (const auto work : kWork) (this->*work)();
        const CrashClock::time_point moment = CrashClock::now() + time;
        const auto killer = std::async(std::launch::async, [&] {
            std::this_thread::sleep_until(moment);
            window.signal(SIGKILL);
        });
        try {
            while (true) (this->*kWork[pick(kWork.size())])();
        } catch (const std::runtime_error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("The program ended"));
            EXPECT_TRUE(CrashClock::now() >= moment);
        }
        return moment;
    }

    std::mt19937 random{static_cast<uint32_t>(testing::GTEST_FLAG(random_seed))};
    WindowDriver window;
    std::map<int, int> edits;
    std::vector<std::string> notes;
    std::map<int, int64_t> states;  // the frame in each slot
    std::vector<Play> plays;
};

TEST_F(Crash, LosesOnlyTheLastFewSeconds) {
    constexpr std::chrono::seconds kMayBeLost(6);
    const std::string rom = window.files.write("quest.nes", frame_counter_file());
    window.start({rom, "--debug", "--paused"});
    window.menu("Movie/Record on from here…");
    window.choose_file("take.fm2");
    show_memory(window, "PRG ROM");
    const auto crash = work_until_killed(kMayBeLost + std::chrono::milliseconds(pick(4000)));
    std::erase_if(plays, [&](const Play& play) { return play.when > crash - kMayBeLost; });
    const std::vector<uint8_t>& pads = plays.at(plays.size() - 1).pads;

    const formats::Movie movie = read_movie(window.files.path("take.fm2"), game::open_game({rom}));
    ASSERT_GE(movie.frames.size(), pads.size());
    Console replay(rom_at(rom));
    for (size_t frame = 0; frame < pads.size(); ++frame) {
        EXPECT_EQ(movie.frames[frame].pads[0], pads[frame]) << frame;
        replay.run_frame();
    }

    window.start({rom, "--debug", "--paused"});
    window.menu("File/Save state to a file…");
    window.choose_file("reopened.state");
    Console reopened(rom_at(rom));
    reopened.load_state(file_bytes(window.files.path("reopened.state")));
    EXPECT_GT(replay.peek(0x6000), 0);
    EXPECT_GE(reopened.peek(0x6000), replay.peek(0x6000));

    const std::string workspace = window.files.read(window.game_file("workspace.toml"));
    for (const std::string& note : notes) EXPECT_THAT(workspace, testing::HasSubstr(note));
    window.menu("View/Panels/Meters");
    EXPECT_NE(window.fact("meter " + notes.at(0)), "");
    for (const auto& [slot, frame] : states) {
        window.press(fmt::format("alt+{}", slot));
        window.press("F4");
        EXPECT_EQ(window.frame(), frame);
    }
    window.menu("Edit/Earlier edits…");
    window.click("restore edits 1");
    window.menu("Edit/Export a patch or ROM…");
    window.choose_file("edited.nes");
    const auto edited = rom_at(window.files.path("edited.nes"));
    for (const auto& [address, value] : edits) EXPECT_EQ(edited->prg[address], value) << address;
}

}  // namespace
}  // namespace ringside::test
