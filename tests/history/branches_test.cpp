#include <rapidcheck.h>

#include "analysis/comparison.h"
#include "history/recorded.h"
#include "history/session_file.h"
#include "search/future.h"
#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

int pick_below(uint64_t limit) {
    return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::inRange<int>(0, limit)));
}

// What the test itself did on the way to the end of a branch, to play on a bare console.
struct Deeds {
    Console console_at(uint64_t cycle) const {
        Console console = start;
        auto edit = edits.begin();
        for (uint64_t begun = console.frame();;) {
            for (; edit != edits.end() && edit->cycle <= console.cycle(); ++edit) {
                history::apply_edit(edit->edit, console);
            }
            if (console.cycle() >= cycle) return console;
            if (begun == console.frame()) {
                const formats::FrameInput& input = inputs.at(begun++);
                if (input.pressed == formats::ConsoleSwitch::Reset) console.reset();
                console.set_pads(input.pads);
            }
            console.run_frame(
                {.until_cycle = edit == edits.end() ? cycle : std::min(cycle, edit->cycle)});
        }
    }

    Console start;
    std::map<uint64_t, formats::FrameInput> inputs{};
    std::vector<history::TimedEdit> edits{};
};

// Does random things to a session, and keeps its own account of each branch.
class Wanderer {
public:
    explicit Wanderer(const game::Launch& start) : launched(start) {
        note(Deeds{session.console()});
    }

    void act() {
        switch (pick_below(9)) {
            case 0:
            case 1: return play();
            case 2:
                return session.runner().seek_frame(session.frame() -
                                                   pick_below(session.frame() + 1));
            case 3: return step_into_the_last_frame();
            case 4:
                return edit(history::MemoryEdit{Space::Ram, 0x700U + pick_below(4),
                                                uint8_t(pick_below(256))});
            case 5: return edit_game();
            case 6: return save();
            case 7: return load();
            default: return switch_branch();
        }
    }

    void check(session::Session& checked) const {
        const std::map<history::BranchId, history::Branch> branches =
            checked.history().tree().branches();
        for (const auto& [id, branch] : branches) {
            if (!checked.history().tree().branches().contains(id)) continue;  // it had never run
            checked.switch_to(id);
            RC_ASSERT(checked.cycle() == branch.end.cycle);
            const Console expected = deeds_.at(id).console_at(branch.end.cycle);
            RC_ASSERT(checked.console().save_state() == expected.save_state());
            RC_ASSERT(checked.console().rom()->chr == expected.rom()->chr);
            RC_ASSERT(checked.console().cheats() == expected.cheats());
        }
    }

    const game::Launch& launched;
    session::Session session{launched.console, launched.game.profile};

private:
    history::BranchId current() const { return session.history().tree().current().id; }
    // One act may make two branches: the first then ends where the second begins.
    void note(const Deeds& deeds) {
        for (const auto& [id, branch] : session.history().tree().branches())
            deeds_.emplace(id, deeds);
        deeds_.at(current()) = deeds;
    }

    // The deeds up to now, and the cheats and the ROM that hold in every future.
    Deeds deeds_so_far() const {
        Deeds deeds = deeds_.at(current());
        std::erase_if(deeds.edits,
                      [&](const history::TimedEdit& e) { return e.cycle > session.cycle(); });
        deeds.edits.push_back({session.cycle(), history::RomEdit{rom_}});
        deeds.edits.push_back({session.cycle(), history::CheatsEdit{cheats_}});
        return deeds;
    }

    void play() {
        Deeds deeds = deeds_so_far();
        const Pads pads{uint8_t(pick_below(256) & ~button::kStart)};
        session.input().set_pads(pads);
        if (session.input().is_playing_movie()) session.input().take_over();
        session.runner().resume();
        const uint64_t first = session.history().present().point().open_frame();
        const int frames = 2 + pick_below(40);
        for (int i = 0; i < frames; i++) deeds.inputs[first + i] = {pads};
        if (pick_below(8) == 0) {
            session.input().press(formats::ConsoleSwitch::Reset);
            deeds.inputs[first].pressed = formats::ConsoleSwitch::Reset;
        }
        session.runner().finish(frames);
        note(deeds);
    }

    void step_into_the_last_frame() {
        session.runner().seek_cycle(session.cycle() -
                                    std::min<uint64_t>(session.cycle(), pick_below(29'000)));
        RC_ASSERT(session.console().save_state() ==
                  deeds_.at(current()).console_at(session.cycle()).save_state());
    }

    void edit(const history::Edit& change) {
        Deeds deeds = deeds_so_far();
        deeds.edits.push_back({session.cycle(), change});
        session.input().edit(change);
        session.input().take_over();
        note(deeds);
    }

    void edit_game() {
        if (pick_below(2)) {
            cheats_ = {{0x710, uint8_t(pick_below(3))}};
            return edit(history::CheatsEdit{cheats_});
        }
        const auto rom = std::make_shared<Rom>(*rom_);
        rom->chr[pick_below(16)]++;
        edit(history::RomEdit{rom_ = rom});
    }

    // Some are states that history has never seen.
    void save() {
        if (session.history().present().in_frame) return;
        states_.push_back(session.console());
        if (pick_below(2)) states_.back().poke(Space::Ram, 0x720, states_.size());
    }

    void load() {
        if (states_.empty()) return;
        Console state = states_[pick_below(states_.size())];
        session.jump_to(state);
        state.replace_rom(rom_);
        state.set_cheats(cheats_);
        RC_ASSERT(session.console().save_state() == state.save_state());
        const std::optional<history::BranchId> parent = session.history().tree().current().parent;
        deeds_.emplace(current(), parent ? deeds_.at(*parent) : Deeds{state});
        if (!session.history().is_in_past()) note(deeds_so_far());
    }

    void switch_branch() {
        const std::map<history::BranchId, history::Branch>& branches =
            session.history().tree().branches();
        session.switch_to(std::next(branches.begin(), pick_below(branches.size()))->first);
    }

    std::map<history::BranchId, Deeds> deeds_;
    std::vector<Console> states_;
    std::shared_ptr<const Rom> rom_ = launched.game.rom;
    std::vector<Cheat> cheats_;
};

session::Session reopened(const session::Session& session, const game::Launch& launched) {
    const Scratch scratch;
    const std::string file = scratch.write(
        "a.session", history::format_session(session.history().tree(), session.frame_zero(),
                                             *launched.game.rom));
    return {history::read_session(file, launched.game.rom).tree, launched.game.profile};
}

TEST(Branches, EachEqualsAFreshReplayOfItsOwnInputAndSoDoesAReopenedSession) {
    const game::Launch launched = game::launch({});
    EXPECT_TRUE(rc::check([&] {
        Wanderer wanderer(launched);
        for (int acts = pick_below(24); acts > 0; acts--) wanderer.act();
        session::Session copy = reopened(wanderer.session, wanderer.launched);
        RC_ASSERT(copy.history().tree().branches().size() ==
                  wanderer.session.history().tree().branches().size());
        wanderer.check(copy);
        wanderer.check(wanderer.session);
    }));
}

// The bout plays itself on the first branch. On the second, the player ducks from frame 200.
struct Forked : Recorded {
    Forked() {
        run(900);
        first_end = session.console().save_state();
        patches = ledger.script_writes().size();
        session.input().take_over();
        session.runner().seek_frame(200);
        session.input().set_pads({button::kDown});
        session.runner().resume();
        session.runner().finish(500);
    }
    const history::Tree& tree() const { return session.history().tree(); }

    std::vector<uint8_t> first_end;
    size_t patches = 0;
};

TEST(Branches, PlayingOnInThePastKeepsTheOldFutureWithItsRecords) {
    Forked bout;
    EXPECT_EQ(bout.tree().current().parent, 1);
    EXPECT_EQ(bout.tree().current().start.frame, 200);
    bout.session.switch_to(1);
    EXPECT_TRUE(bout.session.console().save_state() == bout.first_end);
    EXPECT_EQ(bout.ledger.script_writes().size(), bout.patches);
}

TEST(Branches, LoadingAStateOfAnotherBranchMovesThereWithItsPast) {
    Forked bout;
    Console state = bout.launched.console;
    while (state.frame() < 600) state.run_frame();
    bout.session.jump_to(state);
    EXPECT_EQ(bout.tree().branches().size(), 2);
    EXPECT_EQ(bout.tree().current().id, 1);
    EXPECT_EQ(bout.session.frame(), 600);
    EXPECT_EQ(bout.session.history().first_frame(), 0);
}

TEST(Branches, ANewProfileKeepsHistory) {
    Forked bout;
    session::Session fork = bout.session;
    fork.set_profile(nullptr);
    fork.set_profile(bout.session.profile());
    EXPECT_EQ(fork.cycle(), bout.session.cycle());
    EXPECT_EQ(fork.trace(), bout.session.trace());
    EXPECT_EQ(fork.history().journal().events().size(),
              bout.session.history().journal().events().size());
}

TEST(Branches, AForkOfASessionCanStepBackAndLeavesTheOriginalAlone) {
    Forked bout;
    session::Session fork = bout.session;
    fork.runner().step_frame(session::Direction::Backward);
    EXPECT_EQ(fork.frame(), 699);
    fork.input().edit(history::MemoryEdit{Space::Ram, 0x700, 1});
    EXPECT_EQ(fork.history().tree().branches().size(), 3);
    EXPECT_EQ(bout.tree().branches().size(), 2);
    EXPECT_EQ(bout.session.frame(), 700);
}

TEST(Branches, AComparisonFindsWhereEachTierFirstDiffers) {
    Forked bout;
    const analysis::Comparison comparison =
        analysis::BranchComparer(bout.session.history(), 1).run();
    EXPECT_EQ(comparison.first_frame, 200);
    EXPECT_EQ(comparison.end_frame, 900);

    Recorded idle;
    idle.run(700);
    for (size_t lane = 0; lane < comparison.lanes.size(); lane++) {
        const auto steps_of = [&](const Recorded& run) {
            std::vector<std::tuple<uint64_t, scripts::Position, int>> steps;
            for (const session::ScriptEvent& event : run.session.history().journal().events()) {
                if (event.tier != comparison.lanes[lane].tier) continue;
                steps.emplace_back(event.frame, event.position, event.pick);
            }
            steps.emplace_back(UINT64_MAX, scripts::Position{}, 0);
            return steps;
        };
        const auto ours = steps_of(bout);
        const auto theirs = steps_of(idle);
        const auto [a, b] = std::ranges::mismatch(ours, theirs);
        const auto& found = comparison.differences[lane];
        ASSERT_EQ(found.has_value(), ours != theirs) << lane;
        if (found) {
            EXPECT_EQ(found->frame, std::min(std::get<0>(*a), std::get<0>(*b)));
        }
    }
    EXPECT_TRUE(comparison.differences[bout.tier("player")]);
}

TEST(Branches, TheBudgetRemovesUnnamedOnesAndNeverANamedOne) {
    Forked bout;
    session::History& history = bout.session.history();
    const auto name_it = [](history::Tree& tree) { tree.rename(2, "ducks"); };
    history.rearrange(name_it, UINT64_MAX, nullptr);
    for (int i = 0; i < 40; i++) {
        Console state = bout.launched.console;
        state.poke(Space::Ram, 0x700, i + 1);
        bout.session.jump_to(state);
        bout.run(1);
    }
    ASSERT_EQ(bout.tree().branches().size(), 42);
    history.set_budget(400 << 10);
    EXPECT_LE(history.bytes(), 400 << 10);
    EXPECT_LT(bout.tree().branches().size(), 42);
    EXPECT_EQ(bout.tree().branch(2).name, "ducks");
    bout.session.switch_to(1);
    EXPECT_TRUE(bout.session.console().save_state() == bout.first_end);
}

TEST(Branches, FramesThatTheBudgetDroppedFromTheIndexCanStillBeReached) {
    Recorded bout;
    bout.session.history().set_budget(400 << 10);
    bout.run(3000);
    const std::vector<uint8_t> end = bout.session.console().save_state();
    ASSERT_GT(bout.session.history().first_frame(), 100);
    bout.session.runner().seek_frame(100);
    Console straight = bout.launched.console;
    while (straight.frame() < 100) straight.run_frame();
    EXPECT_TRUE(bout.session.console().save_state() == straight.save_state());
    bout.session.runner().seek_frame(3000);
    EXPECT_TRUE(bout.session.console().save_state() == end);
}

TEST(Branches, TheBudgetThinsSnapshotsBeforeItDropsFrames) {
    // 16,384 frames: a snapshot in 256, and one in 32 for the last quarter, makes 176 of them.
    // Thinning only the older half would leave 288.
    const Console console = game::launch({}).console;
    session::Session plain(console);
    plain.history().set_budget(230 * history::console_bytes(console));
    while (plain.frame() < 16'384) plain.runner().run_frame();
    EXPECT_EQ(plain.history().first_frame(), 0);
}

TEST(Branches, ANewRecorderReplaysOnlyTheIndexButSeesAllOfAForksPast) {
    Recorded bout;
    bout.session.history().set_budget(400 << 10);
    bout.run(3000);
    bout.session.history().set_budget(session::History::kDefaultBudget);
    session::Session fork = bout.session;
    EXPECT_GT(analysis::Ledger(bout.session).script_writes().begin()->frame, 1000);
    EXPECT_LT(analysis::Ledger(fork).script_writes().begin()->frame, 100);
}

TEST(Branches, ASearchFollowsTheEditsThatLieAhead) {
    Recorded bout;
    bout.run(20);
    bout.session.input().edit(history::MemoryEdit{Space::Ram, 0x700, 9});
    bout.run(20);
    const session::History& past = bout.session.history();
    search::Future future(past.playhead_at(past.journal().start_of(10)), past.tree().recording());
    while (future.frame() < 40) future.step();
    EXPECT_EQ(future.console.peek(0x700), 9);
    EXPECT_TRUE(future.console.save_state() == bout.session.console().save_state());
}

TEST(Branches, AReplayByStrobesIsKeptWhenThePlayerTakesOver) {
    const game::Launch launched = game::launch({});
    formats::Movie replay;
    for (int i = 0; i < 400; i++)
        replay.strobes.push_back({uint8_t(i / 20 % 2 ? button::kLeft : 0)});
    Console straight = launched.console;
    while (straight.frame() < 300) formats::play_frame(straight, replay);

    session::Session session(launched.console, launched.game.profile);
    session.input().play(replay);
    while (session.frame() < 100) session.runner().run_frame();
    session.input().take_over();
    while (session.frame() < 200) session.runner().run_frame();
    session::Session copy = reopened(session, launched);
    EXPECT_TRUE(copy.console().save_state() == session.console().save_state());
    copy.switch_to(1);
    EXPECT_TRUE(copy.input().is_playing_movie());
    while (copy.frame() < 300) copy.runner().run_frame();
    EXPECT_TRUE(copy.console().save_state() == straight.save_state());
}

}  // namespace
}  // namespace ringside::test
