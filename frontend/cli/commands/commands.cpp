#include "cli/commands/commands.h"

namespace ringside::cli {

std::span<const CommandEntry> all_commands() {
    static constexpr CommandEntry kCommands[] = {
        {"info", info_command, "Show a ROM's header, checksums, profile and scenes"},
        {"run", run_command, "Run with no window"},
        {"test", test_command, "Run a test ROM that reports at $6000"},
        {"disasm", disasm_command, "List a game's scripts as text that asm accepts"},
        {"trace", trace_command, "Print each script instruction as it runs"},
        {"asm", asm_command, "Assemble scripts over a ROM, as an image or a patch"},
        {"diff", diff_command, "Explain a patch or a second ROM as script lines and fields"},
        {"profile check", profile_check_command,
         "Check a profile, alone or against a ROM and a run"},
        {"patches", patches_command, "List the memory writes that scripts make"},
        {"requests", requests_command, "List requests for scripts: pending, honoured or dropped"},
        {"timeline", timeline_command, "List the scripts that run, or will, and their choices"},
        {"why", why_command, "Explain why a script is running"},
        {"table", table_command,
         "Show the configuration table, its writers and the patches to come"},
        {"meters", meters_command, "Print hidden meters and watches for each frame"},
        {"coverage", coverage_command, "Show how much of each script a run reaches"},
        {"xref", xref_command, "List the script lines that use a field or start a script"},
        {"search", search_command, "Find words in the listings"},
        {"graph", graph_command, "Print a script's control flow as DOT"},
        {"odds", odds_command, "Count the outcomes of the next random choices"},
        {"windows", windows_command, "Try an input on every frame of a range"},
        {"manip", manip_command, "Find the smallest input change that reaches a goal"},
        {"frame-data", frame_data_command, "Measure each attack, and the moves that answer it"},
        {"cpu code", cpu_code_command,
         "Show the 6502's registers, call stack and code after a run"},
        {"cpu trace", cpu_trace_command, "Print each 6502 instruction as it runs"},
        {"cpu log", cpu_log_command, "Log which ROM bytes are code, data and scripts, as .cdl"},
        {"cpu handlers", cpu_handlers_command, "Find the 6502 code behind each script opcode"},
        {"memory show", memory_show_command, "Show bytes after a run, and who last wrote them"},
        {"memory search", memory_search_command, "Find the RAM that changes in a given way"},
        {"view", view_command, "Show patterns, nametables, sprites, palettes, sound or events"},
    };
    return kCommands;
}

}  // namespace ringside::cli
