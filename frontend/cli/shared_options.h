// The options that many commands take. Declare a command's own options first: these begin their
// own groups in the help.
#pragma once

#include "cli/arguments.h"
#include "game/game.h"
#include "game/launch.h"

namespace ringside::cli {

// ROM, --member, --patch, --ips-headerless, --profile and --symbols.
void declare_game(Arguments& arguments, GameSource& source, bool is_rom_required = true);
// Those, and all that start a console: --scene, --input, --movie, --load-state, --cheat and so on.
void declare_launch(Arguments& arguments, LaunchOptions& options, bool is_rom_required = true);
// --break, for the commands that call start_session().
void declare_breakpoints(Arguments& arguments, LaunchOptions& options);

// Throws Error if no movie from power-on can reproduce the run, and warns if one needs more.
void check_recordable(const LaunchOptions& options);

// open_game() and launch(), printing their warnings.
Game open_and_warn(const GameSource& source);
Launch launch_and_warn(const LaunchOptions& options);

}  // namespace ringside::cli
