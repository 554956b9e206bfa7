#include "cli/commands/commands.h"

namespace ringside::cli {

std::span<const CommandEntry> all_commands() {
    static constexpr CommandEntry kCommands[] = {
        {"info", info_command, "Show a ROM's header, checksums, profile and scenes"},
        {"run", run_command, "Run with no window"},
        {"test", test_command, "Run a test ROM that reports at $6000"},
        {"disasm", disasm_command, "List a game's scripts as text that asm accepts"},
        {"trace", trace_command, "Print each script instruction as it runs"},
    };
    return kCommands;
}

}  // namespace ringside::cli
