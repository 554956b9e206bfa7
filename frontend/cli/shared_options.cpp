#include "cli/shared_options.h"

#include "cli/output.h"

namespace ringside::cli {

void declare_game(Arguments& arguments, GameSource& source, bool is_rom_required) {
    const Argument rom = arguments.add("ROM", source.rom, "A .nes file, a zip, or `demo`");
    if (is_rom_required) rom.required();
    arguments.begin_group("Game");
    arguments.add("--member", source.zip_member, "Which ROM, in a zip of several").shown_as("NAME");
    arguments.add("--patch", source.patches, "Apply an IPS or BPS patch; may be repeated");
    arguments.flag("--ips-headerless", source.ips_skips_header,
                   "IPS offsets do not count the 16-byte header");
    arguments.add("--profile", source.profile, "Use this profile, not a built-in one");
    arguments.add("--symbols", source.symbols, "Labels from a .dbg, .mlb or .nl file");
}

void declare_launch(Arguments& arguments, LaunchOptions& options, bool is_rom_required) {
    declare_game(arguments, options.source, is_rom_required);
    arguments.begin_group("Console");
    arguments.add("--scene", options.scene, "Play through the menus; frame 0 is the scene's first")
        .shown_as("NAME");
    arguments.add("--input", options.input, "Pad 1 as FRAME:BUTTONS,... such as 120:T,126:")
        .shown_as("LIST");
    arguments.add("--movie", options.movie, "Play an FM2, BK2 or R08 movie");
    arguments.add("--load-state", options.state, "Start from a saved state");
    arguments.add("--cheat", options.cheats, "Game Genie code or ADDR:VAL; may be repeated")
        .shown_as("CODE");
    arguments.choice("--region", options.hardware.region,
                     {{"ntsc", Region::Ntsc}, {"pal", Region::Pal}, {"dendy", Region::Dendy}},
                     "Override the header");
    arguments.choice("--mmc3-revision", options.hardware.mmc3_revision_a,
                     {{"a", true}, {"b", false}}, "Which MMC3 chip; b is the common one");
    arguments.choice("--sync", options.sync, {{"lazy", Sync::Lazy}, {"lockstep", Sync::Lockstep}},
                     "Same results; lockstep is the slow reference");
}

void declare_breakpoints(Arguments& arguments, LaunchOptions& options) {
    arguments
        .add("--break", options.breakpoints,
             "Stop at 5:9D93, `op anim_rnd`, `write stars if value > 0` and so on; may be repeated")
        .shown_as("WHERE");
}

void check_recordable(const LaunchOptions& options) {
    if (!options.state.empty()) {
        throw Error("a movie starts at power-on, so it cannot be made with --load-state");
    }
    if (!options.cheats.empty())
        print_warning("movies hold no cheats; play it with the same --cheat");
}

Game open_and_warn(const GameSource& source) {
    Game game = open_game(source);
    for (const std::string& warning : game.warnings) print_warning(warning);
    return game;
}

Launch launch_and_warn(const LaunchOptions& options) {
    Launch launched = launch(options);
    for (const std::string& warning : launched.game.warnings) print_warning(warning);
    return launched;
}

}  // namespace ringside::cli
