#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/script_trace.h"
#include "cli/shared_options.h"

namespace ringside::cli {
namespace {

class TraceCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.add("--frames", trace_.frames, "How many frames").required();
        arguments.add("--tier", trace_.tiers, "Only this tier; may be repeated").shown_as("NAME");
        arguments.flag("--json", trace_.json, "Print JSON, one object a line");
        declare_launch(arguments, options_);
    }

    Exit run() override {
        Launch launched = launch_and_warn(options_);
        print_script_trace(launched, trace_);
        return Exit::Done;
    }

    LaunchOptions options_;
    TraceOptions trace_;
};

}  // namespace

CommandPointer trace_command() { return std::make_unique<TraceCommand>(); }

}  // namespace ringside::cli
