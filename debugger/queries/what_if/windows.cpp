#include "search/windows.h"

#include <fmt/format.h>

#include "queries/what_if/search_query.h"

namespace ringside::queries {
namespace {

Table<WindowCell> windows_table(const Launch& launched, bool has_exchanges, Reply& reply) {
    const auto frame = [&](const WindowCell& cell) {
        return launched.shown_frame(cell.press.frame);
    };
    auto columns = Columns<WindowCell>()
                       .add("frame", frame)
                       .add("buttons", [](const WindowCell& cell) { return cell.press.move->name; })
                       .add("success", &WindowCell::is_success);
    if (has_exchanges) {
        columns.include(Columns<Exchange>()
                            .add("damage_taken", &Exchange::damage_taken)
                            .add("damage_dealt", &Exchange::damage_dealt)
                            .add("knockdown", &Exchange::is_knockdown),
                        &WindowCell::exchange);
    }
    return reply.table(columns, [frame](const WindowCell& cell) {
        const Exchange& exchange = cell.exchange;
        std::string line = fmt::format("{:>6}  {:<12} {}", frame(cell), cell.press.move->name,
                                       cell.is_success ? "yes" : "no");
        if (exchange.damage_taken) line += fmt::format(", takes {}", exchange.damage_taken);
        if (exchange.damage_dealt) line += fmt::format(", deals {}", exchange.damage_dealt);
        return exchange.is_knockdown ? line + ", knockdown" : line;
    });
}

class WindowsSearch : public SearchQuery {
    void declare_own(Parameters& parameters) override {
        presses_.declare(parameters, true);
        parameters.add("--success", success_, "By default, that the player is unhurt")
            .shown_as("EXPR");
        parameters.add("--horizon", query_.horizon, "Frames from the press to asking; default 90",
                       1, Movie::kMaxFrames);
    }

    Status explore(Subject& subject, Search& search, Reply& reply) override {
        const Launch launched = subject.launch();
        const ProfilePointer& profile = launched.game.profile;
        if (profile && profile->combat) query_.combat = &*profile->combat;
        query_.moves = presses_.moves(launched);
        if (query_.moves.empty() && query_.combat) query_.moves = query_.combat->moves;
        if (query_.moves.empty() || (success_.empty() && !query_.combat)) {
            throw Error("give --try and --success: no profile names this game's moves");
        }
        if (!success_.empty()) query_.success = launched.expression(success_);
        query_.first = presses_.first(launched);
        query_.last = presses_.last(launched);
        const auto table = windows_table(launched, query_.combat != nullptr, reply);
        find_windows(future_of(launched), query_, search,
                     [&](const WindowCell& cell) { table.add(cell); });
        return Status::Done;
    }

    PressOptions presses_;
    std::string success_;
    WindowsQuery query_;
};

}  // namespace

QueryPointer windows_query() { return std::make_unique<WindowsSearch>(); }

}  // namespace ringside::queries
