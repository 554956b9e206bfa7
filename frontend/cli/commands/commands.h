// Each command's maker, defined in the file of its name.
#pragma once

#include <span>

#include "cli/command.h"

namespace ringside::cli {

std::span<const CommandEntry> all_commands();

CommandPointer play_command();  // the window, when no command is named
CommandPointer info_command();
CommandPointer run_command();
CommandPointer test_command();
CommandPointer disasm_command();
CommandPointer trace_command();
CommandPointer asm_command();
CommandPointer diff_command();
CommandPointer profile_check_command();
CommandPointer patches_command();
CommandPointer requests_command();
CommandPointer timeline_command();
CommandPointer why_command();
CommandPointer table_command();
CommandPointer meters_command();
CommandPointer coverage_command();
CommandPointer xref_command();
CommandPointer search_command();
CommandPointer graph_command();
CommandPointer odds_command();
CommandPointer windows_command();
CommandPointer manip_command();
CommandPointer frame_data_command();

// In cli/machine.
CommandPointer cpu_code_command();
CommandPointer cpu_trace_command();
CommandPointer cpu_log_command();
CommandPointer cpu_handlers_command();
CommandPointer memory_show_command();
CommandPointer memory_search_command();
CommandPointer view_command();

}  // namespace ringside::cli
