#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "formats/movies/self_test.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

// Some reports are coloured with a terminal's escape sequences.
std::string without_colours(std::string_view report) {
    std::string text(take_until(report, '\x1B'));
    while (!report.empty()) {
        take_until(report, 'm');
        text += take_until(report, '\x1B');
    }
    return text;
}

class TestCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.add("--frames", frames_, "Give up after this many frames (default 7200)");
        arguments.flag("--json", json_, "Print one JSON object");
        declare_launch(arguments, options_);
    }

    Exit run() override {
        Launch launched = launch_and_warn(options_);
        const SelfTest test =
            run_self_test(launched.console, frames_, launched.movie, {.sync = options_.sync});
        const std::string report = without_colours(test.report);
        if (json_) {
            print_json(Json::object({{"passed", test.passed()},
                                     {"result", test.result},
                                     {"frames", launched.frame()},
                                     {"report", report}}));
        } else if (!report.empty()) {
            for (const auto line : split(trim(report), '\n')) print_line(printable(line));
        }
        if (test.passed()) return Exit::Done;
        print_message(failure(test));
        return Exit::NotMet;
    }

    std::string failure(const SelfTest& test) const {
        if (test.result) return fmt::format("the test failed with result {}", *test.result);
        return fmt::format(
            fmt::runtime(test.has_protocol ? "the test had not finished after {} frames"
                                           : "the ROM reported nothing at $6000 in {} frames"),
            frames_);
    }

    LaunchOptions options_;
    uint64_t frames_ = 7200;
    bool json_ = false;
};

}  // namespace

CommandPointer test_command() { return std::make_unique<TestCommand>(); }

}  // namespace ringside::cli
