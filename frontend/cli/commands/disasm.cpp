#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/script_json.h"
#include "cli/shared_options.h"
#include "scripts/listing/source.h"

namespace ringside::cli {
namespace {

class DisasmCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.add("--scene", scene_, "Only this scene's scripts").shown_as("NAME");
        arguments.add("--tier", tier_, "Only this tier's scripts").shown_as("NAME");
        arguments.flag("--raw", source_.is_raw, "ROM is a bare file of bytecode; needs --profile");
        arguments.flag("--json", json_, "Print the instructions as JSON, one object a line");
        declare_game(arguments, source_);
    }

    Exit run() override {
        const Game game = open_and_warn(source_);
        const ProfilePointer& profile = game.required_profile();
        const auto tier = tier_.empty() ? std::nullopt : std::optional(profile->tier_index(tier_));
        const Listing listing(
            profile, game.rom,
            scene_.empty() ? std::nullopt : std::optional(profile->scene_index(scene_)));
        const std::vector<const Line*> lines = lines_of(listing, tier);
        if (lines.empty()) print_warning("the profile's roots and tables lead to no script");
        if (json_) {
            for (const Line* line : lines) print_instruction(*profile, *line);
        } else {
            const std::string text = source_text(listing, lines);
            print_line(std::string_view(text).substr(0, text.size() - 1));
        }
        return Exit::Done;
    }

    static void print_instruction(const Profile& profile, const Line& line) {
        if (line.is_data) return;
        Json json = Json::object();
        add_line_keys(json, profile, line);
        json.set("label", line.label.empty() ? Json() : Json(line.label));
        print_json(json);
    }

    GameSource source_;
    std::string scene_;
    std::string tier_;
    bool json_ = false;
};

}  // namespace

CommandPointer disasm_command() { return std::make_unique<DisasmCommand>(); }

}  // namespace ringside::cli
