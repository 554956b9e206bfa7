// What the commands that explain a run share: they record it in a session with a ledger, and
// report after each frame or at the end.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "analysis/ledger.h"
#include "cli/command.h"
#include "formats/json.h"
#include "game/launch.h"
#include "session/session.h"

namespace ringside::cli {

class Investigation : public Command {
protected:
    // Without scripts there is no ledger, and the game needs no profile.
    virtual bool is_about_scripts() const { return true; }
    virtual void declare_own(Arguments& /*arguments*/) {}
    // Checks the options before any time is spent.
    virtual void prepare() {}
    virtual void after_frame() {}
    virtual void conclude() {}

    const Session& session() const { return *session_; }
    const Profile& profile() const { return *session_->profile(); }
    const Ledger& ledger() const { return *ledger_; }
    bool wants_json() const { return json_; }
    int64_t shown_frame(uint64_t frame) const { return static_cast<int64_t>(frame - origin_); }

    // For a report on the whole run, if history has outgrown its budget.
    void warn_if_forgetful() const;
    // The frame and the clock, in columns.
    std::string when_text(const Act& act) const;
    // With frame, clock, scene, tier, offset and address; the last three are null for the engine.
    Json act_json(const Act& act) const;

private:
    void declare(Arguments& arguments) final;
    Exit run() final;
    bool record(const Launch& launched);

    LaunchOptions options_;
    std::optional<uint64_t> frames_;
    std::string until_;
    bool json_ = false;
    uint64_t origin_ = 0;
    uint64_t first_frame_ = 0;
    std::unique_ptr<Session> session_;
    std::optional<Ledger> ledger_;
};

Json line_json(const Profile& profile, const Line& line);

}  // namespace ringside::cli
