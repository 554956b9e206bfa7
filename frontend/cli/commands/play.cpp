#include <array>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#ifdef RINGSIDE_WINDOW
#include "window/window.h"
#endif

namespace ringside::cli {
namespace {

#ifndef RINGSIDE_WINDOW
bool has_display() { return false; }
int run_window(const Launch&) { return 0; }
#endif

class PlayCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.flag("--debug", options_.debug, "Open the window with the debugger showing");
        options_.source.rom.clear();
        declare_launch(arguments, options_, false);
    }

    Exit run() override {
        if (options_.source.rom.empty()) {
            if (!has_display()) return trace_the_demo();
            options_.source.rom = kDemoName;
            options_.debug = true;
        }
        Launch launched = launch_and_warn(options_);
        if (!has_display()) {
            throw Error("there is no display for the window; `ringside run` needs none");
        }
        return static_cast<Exit>(run_window(std::move(launched)));
    }

    static Exit trace_the_demo() {
        print_message(
            "there is no display for the window, so here are the demo's first seconds, "
            "as `ringside trace demo --frames 240` prints them");
        return run_command_line(std::array<std::string, 4>{"trace", "demo", "--frames", "240"});
    }

    LaunchOptions options_;
};

}  // namespace

CommandPointer play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace ringside::cli
