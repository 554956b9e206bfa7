#include "analysis/editing/live_edit.h"

#include <gmock/gmock.h>

#include "analysis/editing/edit_history.h"
#include "games.h"
#include "scripts/trace/scene_entry.h"
#include "session/session.h"

namespace ringside::test {
namespace {

class LiveEdit : public testing::Test {
protected:
    static Console in_the_ring() {
        Console console(demo_game().rom());
        enter_scene(console, demo_game().shared_profile(), 0);
        return console;
    }

    void run(int frames) {
        for (int i = 0; i < frames; ++i) session.runner().run_frame();
    }

    std::vector<uint64_t> frames_of(std::string_view place) const {
        std::vector<uint64_t> frames;
        for (const session::ScriptEvent& event : session.history().journal().events()) {
            if (event.position == demo_game().locate(place)) frames.push_back(event.frame);
        }
        return frames;
    }

    std::optional<uint64_t> frame_before(std::string_view source) const {
        return analysis::frame_before_changes(session, demo_game(),
                                              *edited(demo_game(), source).rom());
    }

    session::Session session{in_the_ring(), demo_game().shared_profile()};
};

TEST_F(LiveEdit, AReplayStartsWhereTheChangedScriptLastDid) {
    run(460);
    ASSERT_GT(frames_of("0:80D5").size(), 1);
    const std::vector<uint64_t> starts = frames_of("steady");
    const uint64_t last_run = frames_of("0:80D5").back();
    EXPECT_EQ(frame_before(".org 0:80D5\nplay hook"),
              *--std::upper_bound(starts.begin(), starts.end(), last_run));
    // A script that moves is met only through the pointer that the match script stores.
    EXPECT_EQ(frame_before(".org 0:80D5, 0\nplay hook"), session.history().first_frame());
    EXPECT_EQ(frame_before(".org back_off\npause 1"), std::nullopt);
}

TEST_F(LiveEdit, ScriptsInRamChangeAtOnceAndAfterAPowerCycle) {
    analysis::install_rom(session, edited(demo_game(), ".org sway\nshow upright, 77").rom());
    EXPECT_EQ(session.console().peek(0x0518), 77);
    session.input().edit(history::MemoryEdit{Space::Cpu, 0x0518, 0});
    session.input().press(formats::ConsoleSwitch::Power);
    run(30);
    EXPECT_EQ(session.console().peek(0x0518), 77);
}

TEST_F(LiveEdit, AStateSavedBeforeAnEditLoadsAfterIt) {
    const std::vector<uint8_t> state = session.console().save_state();
    analysis::EditHistory history(demo_game().rom());
    EXPECT_FALSE(history.add({demo_game().rom()}));
    ASSERT_TRUE(history.add({edited(demo_game(), ".org full_steam\nset_loop 9").rom(), "nine"}));
    analysis::install_rom(session, history.rom());
    Console loaded = session.console();
    loaded.load_state(state);
    session.jump_to(loaded);
    EXPECT_EQ(session.console().rom()->prg[0x010C], 9);
    EXPECT_EQ(history.undo().name, "nine");
    EXPECT_EQ(history.rom(), demo_game().rom());
}

}  // namespace
}  // namespace ringside::test
