// Something that records a session's run as it first happens, such as a ledger or a code/data log.
// It sees each moment as that enters the index: other replays are hidden from it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ringside/observer.h"

namespace ringside::scripts {
struct Instruction;
struct ScriptStart;
}  // namespace ringside::scripts

namespace ringside::session {

struct ScriptEvent;

// It is called for its own traps only. Set them before History::attach(), and attach it again
// after changing them. It cannot stop the run; a Trigger does that.
class Recorder : public Observer {
public:
    virtual void on_script(const Console& /*console*/, const ScriptEvent& /*event*/,
                           const scripts::Instruction& /*instruction*/) {}
    virtual void on_script_start(const Console& /*console*/,
                                 const scripts::ScriptStart& /*start*/) {}
    // A frame has just ended.
    virtual void on_frame(const Console& /*console*/) {}

    // The run will go on from this cycle, differently.
    virtual void forget_after(uint64_t /*cycle*/) {}
    // History now begins at this cycle.
    virtual void forget_before(uint64_t /*cycle*/) {}
    // The memory that forget_before() can free, which counts against the session's budget.
    virtual size_t bytes() const { return 0; }
};

}  // namespace ringside::session
