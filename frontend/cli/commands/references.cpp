// `xref`, `search` and `graph`: questions about the listing, with no console running.
#include "analysis/references.h"

#include <fmt/core.h>

#include "analysis/graph.h"
#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class ListingQuestion : public Command {
protected:
    ListingQuestion(std::string name, std::string help, bool lists_lines)
        : name_(std::move(name)), help_(std::move(help)), lists_lines_(lists_lines) {}

    virtual Exit answer(const Listing& listing, const std::string& subject) = 0;

    void print(const Listing& listing, const Line& line, std::string_view verb = {}) const {
        const Profile& profile = listing.profile();
        if (json_) {
            Json json = line_json(profile, line);
            if (!verb.empty()) json.set("verb", verb);
            return print_json(json);
        }
        const Script* script = listing.script_of(line.position);
        print_line(fmt::format("{}{:<9} {:<28} {}", verb.empty() ? "" : fmt::format("{:<9}", verb),
                               profile.layout.text(line.position), script ? script->title : "data",
                               line.text));
    }

private:
    void declare(Arguments& arguments) final {
        arguments.add("--scene", scene_, "Only this scene's scripts").shown_as("NAME");
        if (lists_lines_) arguments.flag("--json", json_, "One JSON object a line");
        arguments.flag("--raw", source_.is_raw, "ROM is a bare file of bytecode; needs --profile");
        declare_game(arguments, source_);
        arguments.add(name_, subject_, help_).required();
    }

    Exit run() final {
        const Game game = open_and_warn(source_);
        const ProfilePointer& profile = game.required_profile();
        const std::optional<size_t> scene =
            scene_.empty() ? std::nullopt : std::optional(profile->scene_index(scene_));
        return answer(Listing(profile, game.rom, scene), subject_);
    }

    std::string name_;
    std::string help_;
    bool lists_lines_;
    GameSource source_;
    std::string scene_;
    std::string subject_;
    bool json_ = false;
};

struct XrefCommand : ListingQuestion {
    XrefCommand() : ListingQuestion("SUBJECT", "A field, address, label or named value", true) {}

    Exit answer(const Listing& listing, const std::string& subject) override {
        const std::vector<Reference> references = references_to(listing, subject);
        for (const auto& [line, verb] : references) print(listing, *line, verb);
        return references.empty() ? Exit::NotMet : Exit::Done;
    }
};

struct SearchCommand : ListingQuestion {
    SearchCommand() : ListingQuestion("WORDS", "Each must be in the line or its reading", true) {}

    Exit answer(const Listing& listing, const std::string& words) override {
        const std::vector<const Line*> lines = search_listing(listing, words);
        for (const Line* line : lines) print(listing, *line);
        return lines.empty() ? Exit::NotMet : Exit::Done;
    }
};

struct GraphCommand : ListingQuestion {
    GraphCommand()
        : ListingQuestion("SCRIPT", "A label, or the address of any of its lines", false) {}

    Exit answer(const Listing& listing, const std::string& subject) override {
        const Position position = listing.locate(subject);
        const Script* script = listing.script_of(position, position);
        if (!script) throw Error(in_quotes(subject) + " is in no script");
        print_line(trim(dot_text(listing, flow_graph(listing, *script))));
        return Exit::Done;
    }
};

}  // namespace

CommandPointer xref_command() { return std::make_unique<XrefCommand>(); }
CommandPointer search_command() { return std::make_unique<SearchCommand>(); }
CommandPointer graph_command() { return std::make_unique<GraphCommand>(); }

}  // namespace ringside::cli
