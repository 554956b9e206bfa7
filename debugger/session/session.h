// The running game, with its past: what the window and the command line drive.
//
// A moment is named by its CPU cycle. History is a Recording of all input plus Snapshots, so any
// moment is a short replay away. Stepping and seeking leave history as it is; resuming from the
// past, or changing anything there, starts a new future.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/movies/movie.h"
#include "formats/symbols/symbols.h"
#include "ringside/console.h"
#include "session/breakpoints.h"
#include "session/journal.h"
#include "session/listings.h"
#include "session/recording.h"
#include "session/run_observer.h"
#include "session/snapshots.h"
#include "session/trigger.h"

namespace ringside {

// Why a run has stopped.
struct Halt {
    enum class Cause : uint8_t { Goal, Breakpoint, StartOfHistory };

    Cause cause = Cause::Goal;
    int breakpoint = 0;  // its id
    std::string text{};  // for the user; empty for a goal
};

class Session {
public:
    static constexpr size_t kDefaultBudget = size_t{192} << 20;

    // History begins with this console. The profile may be null. It starts paused.
    explicit Session(Console console, ProfilePointer profile = nullptr);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Console& console() const { return now_.console; }
    uint64_t frame() const { return console().frame(); }
    uint64_t cycle() const { return console().cycle(); }
    bool is_in_frame() const { return now_.in_frame; }

    // Where runs draw and play; either may be null. Seeking redraws the picture, silently.
    void set_output(Picture* picture, Sound* sound);
    void set_sync(Sync sync) { sync_ = sync; }

    // ---- Scripts. All but the profile, names and symbols need a profile.

    const ProfilePointer& profile() const { return profile_; }
    // History begins afresh, because its journal speaks of the old profile.
    void set_profile(ProfilePointer profile);
    // For users' expressions: the profile's names, and any that are defined here on top.
    const Names& names() const { return names_; }
    Names& names() { return names_; }
    // Their names join names(), and breakpoints on their labels follow banks.
    void set_symbols(std::shared_ptr<const Symbols> symbols);
    const Symbols& symbols() const { return *symbols_; }
    // Where each tier stands at this moment.
    const TraceState& trace() const { return now_.trace; }
    // Of the present scene; outside any scene, of the whole game. It includes what has been seen to
    // run. Do not keep pointers into it while the session moves.
    const Listing& listing() const { return listing_of(profile_->current_scene(console())); }
    const Listing& listing_of(std::optional<size_t> scene) const;

    // ---- Input

    // The player's pads, for frames that neither history nor a movie has input for.
    void set_pads(const Pads& pads);
    // The movie, indexed by Console::frame(), gives the input from now until it runs out.
    void play(const Movie& movie);
    bool is_playing_movie() const { return playing_movie_; }
    // Forgets all that comes after now, a movie's input included.
    void take_over();
    // Takes effect as the next frame begins.
    void press(ConsoleSwitch pressed);
    // The input of each frame up to now. It leaves out the edits below.
    Movie recorded_movie() const;
    // The pads that a finished frame had.
    Pads pads_in(uint64_t frame) const { return recording_.pads_in(frame); }

    // ---- Edits, which become part of history

    void poke(Space space, size_t address, uint8_t value);
    void set_registers(const Registers& registers);
    // These two also hold in any future that starts before them.
    void set_cheats(std::vector<Cheat> cheats);
    // In the past, it keeps the input that followed, as a movie. Throws as Console does.
    void replace_rom(std::shared_ptr<const Rom> rom);
    // These two begin history afresh. The input before the console's frame is kept.
    void restart(Console console);
    void load_state(std::span<const uint8_t> state);

    // ---- Running. A window picks a course with one of the first three, and ticks once a frame.

    const Breakpoints& breakpoints() const { return breakpoints_; }
    Breakpoints& breakpoints() { return breakpoints_; }

    // Plays on. From the past this starts a new future, unless a movie is playing.
    void resume();
    // Runs through history, and forwards beyond it, to the goal or a breakpoint.
    void go(Direction direction, std::optional<Trigger> goal = {});
    void pause();
    bool is_running() const { return course_.has_value(); }
    // Follows the course for one new frame, or for a few milliseconds' worth of history.
    std::optional<Halt> tick();
    // Ticks until it halts. Gives up, paused, after this many ticks.
    std::optional<Halt> finish(uint64_t max_ticks = 100'000);
    // Why the console stands where it does, until it moves again.
    const std::optional<Halt>& halt() const { return halt_; }

    // Runs to the end of the frame or to a breakpoint, paused or not.
    std::optional<Halt> run_frame();
    // Goes to the next or the last gap between frames, or to a breakpoint on the way.
    void step_frame(Direction direction);

    // ---- History

    uint64_t first_frame() const { return snapshots_.first().console.frame(); }
    uint64_t first_cycle() const { return snapshots_.first().console.cycle(); }
    uint64_t last_frame() const { return journal_.last_frame(); }
    uint64_t last_cycle() const { return last_cycle_; }
    bool is_in_past() const { return cycle() < last_cycle_; }
    const Journal& journal() const { return journal_; }
    // Changes whenever recorded moments change or vanish: results cached from them are then stale.
    uint64_t history_version() const { return history_version_; }
    // Changes whenever what advance() would do changes: with history, an edit or the input to come.
    uint64_t future_version() const { return history_version_ + input_version_; }

    // These pause, pass over breakpoints, and go no further than history does.
    void seek_cycle(uint64_t cycle);
    void seek_frame(uint64_t frame);

    // A copy of the console at a moment of history.
    Playhead playhead_at(uint64_t cycle) const;
    // Runs such a copy to the end of its frame as history did. Past the end of history it has the
    // movie's input or else the player's pads, which is what running ahead needs.
    RunEnd advance(Playhead& playhead, const RunOptions& options = {}) const;
    // What this many frames after the end of history would hold, with that same input.
    Journal forecast(uint64_t frames) const;
    // Shows a stretch of history to an observer, on a copy, until the observer stops it.
    void replay(uint64_t from_cycle, uint64_t to_cycle, Observer& observer) const;
    // The cycle of the last moment in (from_cycle, to_cycle] at which the trigger fires.
    std::optional<uint64_t> find_last(const Trigger& trigger, uint64_t from_cycle,
                                      uint64_t to_cycle) const;

    // The recorder must be detached before it is destroyed, unless the session goes first.
    void attach(Recorder& recorder) { recorders_.attach(recorder); }
    void detach(Recorder& recorder) { recorders_.detach(recorder); }

    // Past the budget, old snapshots are spaced out, and then the oldest history is dropped.
    void set_budget(size_t bytes);
    size_t history_bytes() const;

private:
    struct Course {
        Direction direction = Direction::Forward;
        std::optional<Trigger> goal{};
        uint64_t origin = 0;   // the cycle that it began at
        bool hurries = false;  // through history, faster than the game's speed
    };
    // The triggers of the goal and the breakpoints.
    struct Armed {
        // Whether the journal alone can rule moments out, and whether it rules this one in.
        bool are_all_on_scripts() const;
        bool select(const ScriptEvent& event) const;

        std::vector<const Trigger*> triggers;
        std::vector<int> breakpoints;  // the id for each; 0 for the goal
    };
    struct Hit {
        uint64_t cycle;
        std::vector<size_t> fired;  // indexes into the triggers
    };

    void edit(const Recording::Edit& change);
    void define_symbols();
    void begin_history();
    void forget_future();
    void keep_within_budget();

    Armed armed() const;
    std::optional<Halt> judge(const Armed& armed, const std::vector<size_t>& fired);
    std::optional<Halt> run_forward(Picture* picture, Sound* sound);
    std::vector<size_t> run_stretch(const Armed& armed, RunOptions options);
    void record_frame();
    std::optional<Halt> hurry_forward();
    std::optional<Halt> search_backward();
    std::vector<Hit> scan(std::span<const Trigger* const> triggers, uint64_t from_cycle,
                          uint64_t to_cycle) const;
    void give_live_pads(Playhead& playhead) const;
    void replay_to(Playhead& playhead, uint64_t cycle, Picture* picture) const;
    void move_to(uint64_t cycle);
    void stop_with(const std::optional<Halt>& halt);

    Playhead now_;
    ProfilePointer profile_;
    Names symbol_names_;
    Names names_{&symbol_names_};
    std::shared_ptr<const Symbols> symbols_ = std::make_shared<Symbols>();
    mutable Listings listings_;
    Breakpoints breakpoints_{*this};
    Picture* picture_ = nullptr;
    Sound* sound_ = nullptr;
    Sync sync_ = Sync::Lazy;

    Pads live_pads_{};
    bool playing_movie_ = false;
    std::optional<std::vector<Cheat>> cheats_;
    std::shared_ptr<const Rom> rom_;

    Recording recording_;
    Snapshots snapshots_;
    Journal journal_;
    Recorders recorders_;
    uint64_t last_cycle_;
    uint64_t history_version_ = 0;
    uint64_t input_version_ = 0;
    size_t budget_ = kDefaultBudget;

    std::optional<Course> course_;
    std::optional<Halt> halt_;
};

}  // namespace ringside
