// Who wrote what, recorded from the bus as a session runs.
//
// A write belongs to a script instruction if it happens in that instruction's handler: after the
// fetch, before the interpreter fetches again or returns, and not in an interrupt. The stack and
// the profile's scratch bytes are left out. Operands play no part, so a handler's bugs show.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "analysis/log.h"
#include "scripts/profile/profile.h"
#include "session/recorder.h"
#include "session/session.h"

namespace ringside::analysis {

// Who did something, and when.
struct Act {
    uint64_t cycle = 0;
    uint32_t frame = 0;
    int32_t clock = 0;
    std::optional<scripts::Position>
        line{};                // the script instruction, unless it was the engine's doing
    scripts::Position code{};  // the 6502 instruction
    int16_t scene = -1;
    uint8_t tier = 0;  // of `line`
};

struct Write : Act {
    uint16_t target = 0;
    uint8_t old_value = 0;
    uint8_t new_value = 0;
    bool is_patch = false;  // the opcode is one whose job is to write, or is unknown
};

struct Start : Act {
    uint8_t started_tier = 0;
    uint8_t instance = 0;
    int32_t id = 0;
};

// A write has raised, replaced or cleared a request.
struct RequestChange : Act {
    size_t kind = 0;
    std::optional<int32_t> id{};  // now asked for
};

class Ledger final : private session::Recorder {
public:
    // Records from now on. The session must outlive it, and must keep its profile, which it needs.
    explicit Ledger(session::Session& session);
    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;
    ~Ledger() override;

    const session::Session& session() const { return session_; }
    const scripts::Profile& profile() const { return *profile_; }

    const Log<Write>& patches() const { return patches_; }
    const Log<Write>& patches_by(size_t tier) const { return by_tier_[tier]; }
    // The patches, and the side effects of all other script instructions.
    const Log<Write>& script_writes() const { return script_writes_; }
    const Log<Start>& starts() const { return starts_; }
    const Log<RequestChange>& request_changes() const { return request_changes_; }
    // The last patch of a byte up to the cycle. In the configuration table, other writes count too
    // if they changed the byte.
    const Write* last_write(uint16_t address, uint64_t cycle) const;

private:
    // Whether the journal's last instruction is still at work.
    struct Handler {
        uint64_t cycle = 0;  // since when
        bool is_running = false;
        uint8_t stack = 0;                     // S at the fetch
        std::optional<uint8_t> interrupted{};  // S on entering an interrupt
    };

    void on_script(const Console& console, const session::ScriptEvent& event,
                   const scripts::Instruction& instruction) override;
    void on_script_start(const Console& console, const scripts::ScriptStart& start) override;
    void on_write(const Console& console, const Access& access) override;
    void on_interrupt(const Console& console, Interrupt interrupt) override;
    void forget_after(uint64_t cycle) override;
    void forget_before(uint64_t cycle) override;
    size_t bytes() const override;

    template <typename Self, typename Visit>
    static void for_each_log(Self& self, Visit visit);
    void set_handler(const Console& console, Handler handler);
    const session::ScriptEvent* running_instruction(const Console& console);
    Act act_now(const Console& console, const session::ScriptEvent* event, uint16_t code) const;
    void note_requests(const Console& console, const Write& write);

    session::Session& session_;
    scripts::ProfilePointer profile_;
    std::bitset<0x10000> in_table_;
    std::bitset<0x10000> holds_request_;

    Handler handler_;
    Log<Handler> handlers_;
    Log<Write> patches_;
    Log<Write> script_writes_;
    std::vector<Log<Write>> by_tier_;
    std::map<uint16_t, Log<Write>> by_target_;
    Log<Start> starts_;
    Log<RequestChange> request_changes_;
};

// A script instruction as an act of its own.
Act act_of(const session::Session& session, const scripts::Fetch& fetch);
// The fields of the configuration table, in order of address.
std::vector<const scripts::Field*> table_fields(const scripts::Profile& profile);

}  // namespace ringside::analysis
