#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/run_length.h"
#include "cli/shared_options.h"
#include "formats/symbols/symbols.h"
#include "platform/file.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/flow_check.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class ProfileCheckCommand : public Command {
    void declare(Arguments& arguments) override {
        options_.source.rom.clear();
        arguments.add("PROFILE", path_, "A profile, or the name of a built-in one").required();
        arguments.add("--frames", frames_, "Also check a run this long; with --movie, all of it");
        arguments.flag("--raw", options_.source.is_raw, "ROM is a bare file of bytecode");
        declare_launch(arguments, options_, false);
    }

    Exit run() override {
        GameSource& source = options_.source;
        const bool runs = frames_ || !options_.movie.empty();
        if (!source.profile.empty()) throw Error("name the profile first, not with --profile");
        if (runs && (source.rom.empty() || source.is_raw)) throw Error("a run needs a ROM");
        if (source.rom.empty() || source.is_raw) {
            if (!load(read_symbols(source.symbols, Rom{})->for_profile())) return Exit::BadInput;
            if (source.rom.empty()) return conclude();
            source.profile = path_;
        }
        Game game = open_and_warn(source);
        if (!source.is_raw && !load(game.symbols->for_profile())) return Exit::BadInput;
        game.profile = profile_;
        check_signatures(*game.rom);
        check_listing(Listing(profile_, game.rom));
        if (runs) check_run(launch(std::move(game), options_));
        return conclude();
    }

    bool load(const ProfileSymbols& symbols) {
        if (std::error_code unknown; !exists(path_, unknown) && !path_.has_extension()) {
            profile_ = built_in_profile(path_.string(), symbols);
            return true;
        }
        const std::string text = read_text_file(path_);
        const std::vector<Problem> problems = check_profile(text, shown_path(), symbols);
        for (const Problem& problem : problems) print_message(problem.text());
        if (problems.empty()) profile_ = parse_profile(text, shown_path(), symbols);
        return problems.empty();
    }

    void check_signatures(const Rom& rom) {
        for (const Tier& tier : profile_->tiers) {
            const auto signature = hook_signature(tier, rom);
            if (!signature || signature == tier.signature) continue;
            print_line(
                fmt::format("{}: for this ROM, signature = \"{:08X}\"", tier.name, *signature));
        }
        if (const auto reason = mismatch(*profile_, rom)) report(0, *reason);
    }

    void check_listing(const Listing& listing) {
        std::vector<size_t> counts(profile_->tiers.size());
        const Line* previous = nullptr;
        for (const auto& [position, line] : listing.lines()) {
            if (line.is_data) continue;
            ++counts[line.tier];
            if (!line.opcode) {
                report(0,
                       fmt::format("{}: the opcode ${:02X} is not in the profile, or is cut short",
                                   place_of(line.tier, position), line.bytes[0]));
            }
            if (previous && previous->end() > position) {
                report(previous->opcode->line,
                       fmt::format("{}: {} overlaps the line at {}",
                                   place_of(previous->tier, previous->position), previous->text,
                                   profile_->layout.text(position)));
            }
            previous = &line;
        }
        for (size_t i = 0; i < counts.size(); ++i) {
            print_line(
                fmt::format("{}: {} instructions listed", profile_->tiers[i].name, counts[i]));
        }
    }

    void check_run(Launch launched) {
        FlowCheck check(profile_, launched.game.rom);
        for (RunLength length(frames_, launched); length.allows_frame(launched.console);) {
            launched.run_frame({.observer = &check});
        }
        uint64_t total = 0;
        for (size_t i = 0; i < profile_->tiers.size(); ++i) {
            if (profile_->tiers[i].hooks.empty()) continue;
            print_line(
                fmt::format("{}: {} instructions run", profile_->tiers[i].name, check.fetches(i)));
            total += check.fetches(i);
        }
        if (total == 0) report(0, "no hook was reached, so the run has checked nothing");
        for (const Disagreement& it : check.disagreements()) {
            report(
                it.profile_line,
                fmt::format("{}: {} ({} time{}, first in frame {})", place_of(it.tier, it.position),
                            it.message, it.count, it.count == 1 ? "" : "s",
                            it.first_frame - static_cast<int64_t>(launched.origin)));
        }
    }

    std::string place_of(size_t tier, Position position) const {
        return fmt::format("{} {}", profile_->tiers[tier].name, profile_->layout.text(position));
    }

    std::string shown_path() const { return printable(path_.string()); }

    void report(int line, std::string_view message) {
        findings_.push_back(line == 0 ? fmt::format("{}: {}", shown_path(), message)
                                      : fmt::format("{}:{}: {}", shown_path(), line, message));
    }

    Exit conclude() const {
        for (const std::string& finding : findings_) print_line(finding);
        if (findings_.empty()) print_line(shown_path() + ": no problem found");
        return findings_.empty() ? Exit::Done : Exit::NotMet;
    }

    std::filesystem::path path_;
    LaunchOptions options_;
    std::optional<uint64_t> frames_;
    ProfilePointer profile_;
    std::vector<std::string> findings_;
};

}  // namespace

CommandPointer profile_check_command() { return std::make_unique<ProfileCheckCommand>(); }

}  // namespace ringside::cli
