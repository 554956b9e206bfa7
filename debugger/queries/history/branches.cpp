#include <fmt/core.h>

#include "analysis/comparison.h"
#include "platform/file.h"
#include "queries/query.h"
#include "session/session.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

void list_branches(const history::Tree& tree, const game::Launch& launched, Reply& reply) {
    const auto first = [&](const history::Branch& it) {
        return launched.shown_frame(it.start.frame);
    };
    const auto last = [&](const history::Branch& it) { return launched.shown_frame(it.end.frame); };
    const auto is_current = [&](const history::Branch& it) { return it.id == tree.current().id; };
    const auto table = reply.table(
        formats::Columns<history::Branch>()
            .add("id", &history::Branch::id)
            .add("name", &history::Branch::title)
            .add("parent", &history::Branch::parent)
            .add("first", first)
            .add("last", last)
            .add("current", is_current),
        [&](const history::Branch& it) {
            return fmt::format("{} {:>3}  {:<24} frames {}..{}{}", is_current(it) ? '*' : ' ',
                               it.id, printable(it.title()), first(it), last(it),
                               it.parent ? fmt::format(", from {}", *it.parent) : "");
        });
    for (const auto& [id, branch] : tree.branches()) table.add(branch);
}

void list_differences(const analysis::Comparison& comparison, const game::Launch& launched,
                      Reply& reply) {
    struct LaneDifference : analysis::Comparison::Difference {
        std::string lane;
    };
    const scripts::Profile& profile = *launched.game.profile;
    const auto address = [&](const std::optional<session::ScriptEvent>& event) {
        return event ? std::optional(profile.layout.text(event->position)) : std::nullopt;
    };
    const auto frame = [&](const LaneDifference& it) { return launched.shown_frame(it.frame); };
    const auto table = reply.table(
        formats::Columns<LaneDifference>()
            .add("frame", frame)
            .add("lane", &LaneDifference::lane)
            .add("ours", [&](const LaneDifference& it) { return address(it.ours); })
            .add("theirs", [&](const LaneDifference& it) { return address(it.theirs); }),
        [&](const LaneDifference& it) {
            return fmt::format("{:>6}  {:<10} {} here, {} there", frame(it), it.lane,
                               address(it.ours).value_or("nothing"),
                               address(it.theirs).value_or("nothing"));
        });
    bool differs = false;
    for (size_t i = 0; i < comparison.differences.size(); i++) {
        const auto& difference = comparison.differences[i];
        if (difference) table.add({*difference, analysis::lane_name(profile, comparison.lanes[i])});
        differs |= difference.has_value();
    }
    if (!differs) reply.say("the scripts run alike for as long as both branches last");
}

class BranchesQuery : public Query {
    void declare(Parameters& parameters, Subject& subject) override {
        parameters.add("--compare", other_, "Instead, where each tier first differs on this branch")
            .shown_as("NAME|ID");
        subject.declare_console(parameters);
    }

    Status answer(Subject& subject, Reply& reply) override {
        if (!subject.is_under_way()) throw Error("say whose branches, with --session");
        const game::Launch launched = subject.launch();
        const session::History& history = launched.history->history();
        if (other_.empty()) {
            list_branches(history.tree(), launched, reply);
            return Status::Done;
        }
        launched.game.required_profile();
        const history::BranchId other = platform::naming_file(
            "--compare", [&] { return game::find_branch(history.tree(), other_); });
        list_differences(analysis::BranchComparer(history, other).run(), launched, reply);
        return Status::Done;
    }

    std::string other_;
};

}  // namespace

QueryPointer branches_query() { return std::make_unique<BranchesQuery>(); }

}  // namespace ringside::queries
