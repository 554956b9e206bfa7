#include <fmt/format.h>

#include "analysis/difference/difference.h"
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/script_json.h"
#include "cli/shared_options.h"
#include "game/edited_game.h"

namespace ringside::cli {
namespace {

void print_changed_line(char sign, const Profile& profile, const std::optional<Line>& line) {
    if (!line) return;
    print_line(fmt::format("{} {:>8}  {:<32} ; {}", sign, profile.layout.text(line->position),
                           line->text, line->reading));
}

void print_difference(const Difference& difference) {
    for (const Difference::Group& group : difference.groups) {
        print_line(group.heading(*difference.profile));
        for (const Difference::LinePair& pair : group.lines) {
            print_changed_line('-', *difference.profile, pair.before);
            print_changed_line('+', *difference.profile, pair.after);
        }
    }
    for (const Difference::Bytes& bytes : difference.bytes) print_line(bytes.text());
}

Json changed_line_json(const Profile& profile, const std::optional<Line>& line) {
    if (!line) return {};
    Json json = Json::object();
    add_line_keys(json, profile, *line);
    return json;
}

void print_difference_json(const Difference& difference) {
    constexpr std::string_view kKinds[] = {"script", "field", "pointer"};
    for (const Difference::Group& group : difference.groups) {
        const Profile& profile = *difference.profile;
        const auto print = [&](std::string_view kind, const Json& before, const Json& after) {
            print_json(Json::object(
                {{"kind", kind},
                 {"name", group.name},
                 {"scene", group.scene ? Json(profile.scenes[*group.scene].name) : Json()},
                 {"before", before},
                 {"after", after}}));
        };
        if (group.from && group.to && group.from != group.to) {
            print("move", profile.layout.text(*group.from), profile.layout.text(*group.to));
        }
        for (const Difference::LinePair& pair : group.lines) {
            print(kKinds[static_cast<size_t>(group.kind)], changed_line_json(profile, pair.before),
                  changed_line_json(profile, pair.after));
        }
    }
    for (const Difference::Bytes& bytes : difference.bytes) {
        print_json(Json::object({{"kind", "bytes"},
                                 {"name", bytes.area},
                                 {"file_offset", bytes.file_offset},
                                 {"before", fmt::format("{:02X}", fmt::join(bytes.before, ""))},
                                 {"after", fmt::format("{:02X}", fmt::join(bytes.after, ""))}}));
    }
}

class DiffCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.flag("--raw", source_.is_raw, "ROM is a bare file of bytecode; needs --profile");
        arguments.flag("--json", json_, "Print JSON, one object a line");
        declare_game(arguments, source_);
        arguments.add("OTHER", other_, "An IPS or BPS patch, or a second ROM").required();
    }

    Exit run() override {
        const Game game = open_and_warn(source_);
        const OtherImage other = read_other_image(game, other_);
        const Difference difference =
            compare_images(game.profile, {game.image, game.rom}, {other.file, other.rom});
        if (game.profile && !difference.profile) {
            print_warning("the profile does not fit both images, so only bytes are compared");
        }
        if (difference.is_empty()) print_message("there is no difference");
        (json_ ? print_difference_json : print_difference)(difference);
        return Exit::Done;
    }

    GameSource source_;
    std::filesystem::path other_;
    bool json_ = false;
};

}  // namespace

CommandPointer diff_command() { return std::make_unique<DiffCommand>(); }

}  // namespace ringside::cli
