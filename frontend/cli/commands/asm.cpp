#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "game/edited_game.h"
#include "platform/file.h"
#include "scripts/assembler/assembler.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class AsmCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.add("-o,--output", output_, "Write a .nes file, or an .ips or .bps patch")
            .required();
        arguments.flag("--raw", source_.is_raw, "ROM is a bare file of bytecode; needs --profile");
        declare_game(arguments, source_);
        arguments.add("SOURCE", script_, "Scripts as text, as disasm writes them").required();
    }

    Exit run() override {
        const Game game = open_and_warn(source_);
        const Listing listing(game.required_profile(), game.rom);
        const std::string text = read_text_file(script_);
        if (text.empty()) fail_on_file(script_, "the file is empty");
        const Assembly assembly = assemble(listing, text, printable(script_.string()));
        if (std::error_code absent; std::filesystem::equivalent(output_, script_, absent)) {
            fail_on_file(output_, "this is the source; choose another name");
        }
        write_edited_game(game, edited_image(game.image, *game.rom, *assembly.rom), output_);
        const Layout& layout = listing.profile().layout;
        for (const Assembly::Move& move : assembly.moves) {
            print_line(fmt::format("{} has grown: moved {} bytes from {} to {}", move.name,
                                   move.size, layout.text(move.from), layout.text(move.to)));
        }
        return Exit::Done;
    }

    GameSource source_;
    std::filesystem::path script_;
    std::filesystem::path output_;
};

}  // namespace

CommandPointer asm_command() { return std::make_unique<AsmCommand>(); }

}  // namespace ringside::cli
