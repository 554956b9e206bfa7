#include "search/windows.h"

#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "cli/what_if/what_if_command.h"

namespace ringside::cli {
namespace {

class WindowsCommand : public WhatIfCommand {
    void declare_own(Arguments& arguments) override {
        presses_.declare(arguments, true);
        arguments.add("--success", success_, "By default, that the player is unhurt")
            .shown_as("EXPR");
        arguments.add("--horizon", query_.horizon, "Frames from the press to asking; default 90", 1,
                      Movie::kMaxFrames);
    }

    Exit search() override {
        const Launch launched = launch_and_warn(options_);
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
        find_windows(future_of(launched), query_, search_, [&](const WindowCell& cell) {
            print_cell(cell, static_cast<int64_t>(cell.press.frame - launched.origin));
        });
        return Exit::Done;
    }

    void print_cell(const WindowCell& cell, int64_t frame) const {
        const Exchange& exchange = cell.exchange;
        const std::string& buttons = cell.press.move->name;
        if (!json_) {
            std::string line =
                fmt::format("{:>6}  {:<12} {}", frame, buttons, cell.is_success ? "yes" : "no");
            if (exchange.damage_taken) line += fmt::format(", takes {}", exchange.damage_taken);
            if (exchange.damage_dealt) line += fmt::format(", deals {}", exchange.damage_dealt);
            return print_line(exchange.is_knockdown ? line + ", knockdown" : line);
        }
        Json json =
            Json::object({{"frame", frame}, {"buttons", buttons}, {"success", cell.is_success}});
        if (query_.combat) {
            json.set("damage_taken", exchange.damage_taken);
            json.set("damage_dealt", exchange.damage_dealt);
            json.set("knockdown", exchange.is_knockdown);
        }
        print_json(json);
    }

    PressOptions presses_;
    std::string success_;
    WindowsQuery query_;
};

}  // namespace

CommandPointer windows_command() { return std::make_unique<WindowsCommand>(); }

}  // namespace ringside::cli
