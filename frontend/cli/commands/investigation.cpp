#include "cli/commands/investigation.h"

#include <fmt/core.h>

#include "analysis/wording.h"
#include "cli/run_length.h"
#include "cli/script_json.h"
#include "cli/shared_options.h"

namespace ringside::cli {

void Investigation::declare(Arguments& arguments) {
    arguments.add("--frames", frames_, "How many frames; by default, all of the movie");
    arguments.add("--until", until_, "Stop after the frame that makes this true").shown_as("EXPR");
    declare_breakpoints(arguments, options_);
    declare_own(arguments);
    arguments.flag("--json", json_, "One JSON object a line");
    declare_launch(arguments, options_);
}

Exit Investigation::run() {
    check_run_ends(frames_, until_, options_);
    const Launch launched = launch_and_warn(options_);
    if (is_about_scripts()) launched.game.required_profile();
    origin_ = launched.origin;
    session_ = start_session(launched);
    if (is_about_scripts()) ledger_.emplace(*session_);
    first_frame_ = session_->first_frame();
    prepare();
    const bool was_stopped = record(launched);
    conclude();
    return run_outcome(was_stopped, until_, options_, shown_frame(session_->frame()));
}

bool Investigation::record(const Launch& launched) {
    const Expression until = until_.empty() ? Expression() : launched.expression(until_);
    for (RunLength length(frames_, launched); length.allows_frame(session_->console());) {
        const std::optional<Halt> halt = session_->run_frame();
        after_frame();
        if (halt) report_halt(*halt, shown_frame(session_->frame()));
        if (halt || until.evaluate(session_->console())) return true;
    }
    return false;
}

void Investigation::warn_if_forgetful() const {
    if (session_->first_frame() == first_frame_) return;
    print_warning(fmt::format("the run is so long that frames before {} are forgotten",
                              shown_frame(session_->first_frame())));
}

std::string Investigation::when_text(const Act& act) const {
    return fmt::format("{:>6} {:>5}", shown_frame(act.frame), clock_text(profile(), act.clock));
}

Json Investigation::act_json(const Act& act) const {
    const std::optional<Position> line = act.line;
    return Json::object({
        {"frame", shown_frame(act.frame)},
        {"clock", profile().clock.value ? Json(clock_text(profile(), act.clock)) : Json()},
        {"scene", act.scene < 0 ? Json() : Json(profile().scenes[act.scene].name)},
        {"tier", line ? Json(profile().tiers[act.tier].name) : Json()},
        {"offset", line && !line->in_ram ? Json(line->value) : Json()},
        {"address", line ? Json(profile().layout.text(*line)) : Json()},
    });
}

Json line_json(const Profile& profile, const Line& line) {
    Json json = Json::object();
    add_line_keys(json, profile, line);
    return json;
}

}  // namespace ringside::cli
