// Follows a game's script interpreters while it runs, by trapping the profile's hooks.
// Pass it as RunOptions::observer. To watch more, derive from it and set further traps; an
// override of on_execute must call this one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "ringside/console.h"
#include "ringside/observer.h"
#include "scripts/listing/instruction.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

// A script instruction is about to run.
struct Fetch {
    uint64_t cycle = 0;
    uint32_t frame = 0;  // Console::frame()
    Position position{};
    Position base{};    // in a tier without one: where the script started, if known
    int16_t pick = -1;  // see Opcode::pick; -1 if it has none
    int16_t scene = -1;
    uint8_t tier = 0;
    uint8_t instance = 0;
    uint8_t set = 0;  // see Tier::sets

    bool operator==(const Fetch&) const = default;
};

// The interpreter is about to start a script; the tier's next fetch is its first instruction.
struct ScriptStart {
    uint64_t cycle = 0;
    uint32_t frame = 0;
    int32_t id = 0;
    uint8_t tier = 0;
    uint8_t instance = 0;

    bool operator==(const ScriptStart&) const = default;
};

// One running copy of a tier.
struct Thread {
    std::optional<Fetch> last;
    std::optional<Fetch> last_random;  // the latest random choice
    std::optional<ScriptStart> start;
    bool is_starting = false;  // nothing has been fetched since `start`
    int call_depth = 0;        // of `last`: a call has the caller's depth, a return the callee's
    Flow last_flow = Flow::Next;
    int count_left = 0;         // of a call that returns after so many instructions
    uint16_t last_letters = 0;  // the length of `last`, if it is a line of letters
    uint64_t fetches = 0;

    bool operator==(const Thread&) const = default;
};

// All that the tracer remembers. Keep a copy beside each copy of the console.
struct TraceState {
    TraceState() = default;
    explicit TraceState(const Profile& profile);

    const Thread& thread(size_t tier, size_t instance = 0) const { return threads[tier][instance]; }
    bool operator==(const TraceState&) const = default;

    std::vector<std::vector<Thread>> threads;  // by tier, then instance
};

class Tracer : public Observer {
public:
    explicit Tracer(ProfilePointer profile);

    void on_execute(const Console& console, uint16_t address) override;
    // Needed only after clear_traps().
    void set_hook_traps();

    const Profile& profile() const { return *profile_; }
    const TraceState& state() const { return state_; }
    void set_state(const TraceState& state) { state_ = state; }

    // Called with state() already up to date. They may call stop(), which leaves the console just
    // before the script instruction, and may copy the console.
    std::function<void(const Console&, const Fetch&, const Instruction&)> on_fetch;
    std::function<void(const Console&, const ScriptStart&)> on_start;

private:
    void fetch(const Console& console, size_t tier, size_t instance, uint8_t set);
    void start(const Console& console, size_t tier, size_t instance, const Expression& id);

    ProfilePointer profile_;
    TraceState state_;
};

// What a script pane shows above and in its listing. A part that the tier lacks is absent.
struct ThreadStatus {
    bool is_running = false;
    std::optional<Position> position;  // the instruction now running or waiting
    std::optional<Position> base;
    std::optional<int64_t> timer;
    std::optional<int64_t> loop;
    std::optional<bool> is_locked;
};

ThreadStatus thread_status(const Profile& profile, const TraceState& state, const Console& console,
                           size_t tier, size_t instance = 0);

}  // namespace ringside::scripts
