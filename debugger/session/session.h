// A running game: what the window, the command line and the library drive. It joins a history, the
// input that makes it, a runner that moves through it, and the names by which users speak of it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "formats/symbols/symbols.h"
#include "ringside/console.h"
#include "session/breakpoints.h"
#include "session/history.h"
#include "session/input.h"
#include "session/listings.h"
#include "session/replays.h"
#include "session/runner.h"

namespace ringside {

class Session {
public:
    // History begins with this console. The profile may be null.
    explicit Session(const Console& console, ProfilePointer profile = nullptr)
        : Session(Tree(console), std::move(profile)) {}
    // Runs the tree's current branch to its end.
    Session(Tree tree, ProfilePointer profile);
    // A fork, paused and with no picture, sound or recorders. It is independent from here on.
    Session(const Session& other);
    Session& operator=(const Session&) = delete;

    const Console& console() const { return history_.present().console; }
    uint64_t frame() const { return console().frame(); }
    uint64_t cycle() const { return console().cycle(); }
    // Where each tier of scripts stands.
    const TraceState& trace() const { return history_.present().trace; }

    const History& history() const { return history_; }
    History& history() { return history_; }
    const Input& input() const { return input_; }
    Input& input() { return input_; }
    const Runner& runner() const { return runner_; }
    Runner& runner() { return runner_; }
    const Breakpoints& breakpoints() const { return breakpoints_; }
    Breakpoints& breakpoints() { return breakpoints_; }

    const ProfilePointer& profile() const { return history_.profile(); }
    void set_profile(ProfilePointer profile);
    // Their names join names(), and breakpoints on their labels follow banks.
    const Symbols& symbols() const { return *symbols_; }
    void set_symbols(std::shared_ptr<const Symbols> symbols);
    // The Console::frame() that users call frame 0.
    uint64_t frame_zero() const { return frame_zero_; }
    void set_frame_zero(uint64_t frame);
    // For users' expressions: the profile's names, the symbols, and `frame` as they count it.
    const Names& names() const { return names_; }

    // These need a profile. The first is of the present scene or, outside any, of the whole game.
    // They include what has been seen to run. Do not keep pointers into them while the game moves.
    const Listing& listing() const { return listing_of(profile()->current_scene(console())); }
    const Listing& listing_of(std::optional<size_t> scene) const;

    // An edit, as Input has them, after which breakpoints look up their targets again.
    void replace_rom(std::shared_ptr<const Rom> rom);
    // Goes to a cycle of another branch, by default to its end.
    void switch_to(BranchId branch, uint64_t cycle = UINT64_MAX);
    // Goes to this state, with the present ROM and cheats: on a branch that passes through it, or
    // else as a new root. The movie, if there is one, has led to it from power-on.
    void jump_to(Console console, const std::optional<Movie>& way_there = {});

    // TRANSITIONAL
    bool is_in_frame() const { return history_.present().in_frame; }
    void set_output(Picture* picture, Sound* sound) {
        runner_.picture = picture, runner_.sound = sound;
    }
    void set_sync(Sync sync) { runner_.sync = sync; }
    Names& names() { return names_; }
    void set_pads(const Pads& pads) { input_.set_pads(pads); }
    void play(const Movie& movie) { input_.play(movie); }
    bool is_playing_movie() const { return input_.is_playing_movie(); }
    void take_over() { input_.take_over(); }
    void press(ConsoleSwitch pressed) { input_.press(pressed); }
    Movie recorded_movie() const { return input_.movie_until(frame()); }
    Movie whole_movie() const { return input_.movie_until(history_.tree().current().end.frame); }
    Pads pads_in(uint64_t frame) const { return input_.pads_in(frame); }
    void poke(Space space, size_t address, uint8_t value) {
        input_.edit(MemoryEdit{space, address, value});
    }
    void set_registers(const Registers& registers) { input_.edit(RegistersEdit{registers}); }
    void set_cheats(std::vector<Cheat> cheats) { input_.edit(CheatsEdit{std::move(cheats)}); }
    void resume() { runner_.resume(); }
    void go(Direction direction, std::optional<Trigger> goal = {}) {
        runner_.go(direction, std::move(goal));
    }
    void pause() { runner_.pause(); }
    bool is_running() const { return runner_.is_running(); }
    std::optional<Halt> tick() { return runner_.tick(); }
    std::optional<Halt> finish(uint64_t max_ticks = 100'000) { return runner_.finish(max_ticks); }
    const std::optional<Halt>& halt() const { return runner_.halt(); }
    std::optional<Halt> run_frame() { return runner_.run_frame(); }
    void step_frame(Direction direction) { runner_.step_frame(direction); }
    uint64_t first_frame() const { return history_.first_frame(); }
    uint64_t first_cycle() const { return history_.first_cycle(); }
    uint64_t last_frame() const { return history_.last_frame(); }
    uint64_t last_cycle() const { return history_.last_cycle(); }
    bool is_in_past() const { return history_.is_in_past(); }
    const Journal& journal() const { return history_.journal(); }
    uint64_t history_version() const { return history_.version(); }
    uint64_t future_version() const { return input_.version(); }
    void seek_cycle(uint64_t cycle) { runner_.seek_cycle(cycle); }
    void seek_frame(uint64_t frame) { runner_.seek_frame(frame); }
    TracedPlayhead playhead_at(uint64_t cycle) const { return history_.playhead_at(cycle); }
    RunEnd advance(Playhead& playhead, const RunOptions& options = {}) const {
        return history_.advance(playhead, options);
    }
    Journal forecast(uint64_t frames) const { return ringside::forecast(history_, frames); }
    void replay(uint64_t from, uint64_t to, Observer& observer) const {
        ringside::replay(history_, from, to, observer);
    }
    std::optional<uint64_t> find_last(const Trigger& trigger, uint64_t from, uint64_t to) const {
        return find_last_hit(history_, trigger, from, to);
    }
    void attach(Recorder& recorder) { history_.attach(recorder); }
    void detach(Recorder& recorder) { history_.detach(recorder); }
    void set_budget(size_t bytes) { history_.set_budget(bytes); }
    size_t history_bytes() const { return history_.bytes(); }
    void restart(Console console) { jump_to(console, input_.movie_until(console.frame())); }
    void load_state(std::span<const uint8_t> state) {
        Console loaded = console();
        loaded.load_state(state);
        jump_to(loaded);
    }
    static constexpr size_t kDefaultBudget = History::kDefaultBudget;
    // END TRANSITIONAL

private:
    void define_names();
    void note_jump();

    History history_;
    Input input_{history_};
    std::shared_ptr<const Symbols> symbols_ = std::make_shared<Symbols>();
    uint64_t frame_zero_ = 0;
    Names names_;
    mutable Listings listings_;
    Breakpoints breakpoints_{*this};
    Runner runner_{history_, input_, breakpoints_};
};

}  // namespace ringside
