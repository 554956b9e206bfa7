#include <array>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "window/window.h"

namespace ringside::cli {
namespace {

class PlayCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.flag("--debug", options_.debug, "Open the window with the debugger showing");
        arguments.flag("--paused", options_.paused, "Open the window without starting the game");
        arguments.add("--record", options_.record, "Record an FM2 movie");
        options_.source.rom.clear();
        declare_breakpoints(arguments, options_);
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
