#include <fmt/format.h>

#include "formats/symbols/symbols.h"
#include "platform/file.h"
#include "queries/query.h"
#include "queries/run_length.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/flow_check.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

struct CheckResult {
    std::string_view kind;  // signature, listed, run, problem or ok
    std::string text;
    std::optional<std::string> tier{};
    std::optional<uint64_t> count{};
};

class ProfileCheckQuery : public Query {
    void declare(Parameters& parameters, Subject& subject) override {
        parameters.input("PROFILE", path_, "A profile, or the name of a built-in one")
            .required()
            .name = "checked";  // "profile" is --profile
        parameters.add("--frames", frames_, "Also check a run this long; with --movie, all of it");
        subject.declare_raw(parameters);
        subject.declare_console(parameters, Subject::Rom::Optional);
    }

    Status answer(Subject& subject, Reply& reply) override {
        table_.emplace(reply.table(formats::Columns<CheckResult>()
                                       .add("kind", &CheckResult::kind)
                                       .add("tier", &CheckResult::tier)
                                       .add("count", &CheckResult::count)
                                       .add("text", &CheckResult::text),
                                   &CheckResult::text));
        game::GameSource& source = subject.options.source;
        const bool runs = frames_ || !subject.options.movie.empty();
        if (!source.profile.empty() && !subject.is_under_way()) {
            throw Error("name the profile first, not with --profile");
        }
        if (runs && (source.rom.empty() || source.is_raw)) throw Error("a run needs a ROM");
        if (source.rom.empty() || source.is_raw) {
            load(game::read_symbols(source.symbols, Rom{})->for_profile(), nullptr, reply);
            if (source.rom.empty()) return conclude();
            source.profile = path_;
        }
        game::Game game = subject.game();
        load(game.symbols->for_profile(), game.rom.get(), reply);
        game.profile = profile_;
        check_signatures(*game.rom);
        check_listing(scripts::Listing(profile_, game.rom));
        if (runs) check_run(subject.launch(std::move(game)));
        return conclude();
    }

    // It tells of every problem, and throws the last.
    void load(const formats::ProfileSymbols& symbols, const Rom* rom, Reply& reply) {
        if (std::error_code unknown; !exists(path_, unknown) && !path_.has_extension()) {
            profile_ = scripts::built_in_profile(path_.string(), symbols, rom);
            return;
        }
        const std::string text = platform::read_text_file(path_);
        const std::vector<scripts::Problem> problems =
            scripts::check_profile(text, shown_path(), symbols, rom);
        for (const scripts::Problem& problem : problems) {
            if (&problem == &problems.back()) throw Error(problem.text());
            reply.say(problem.text());
        }
        profile_ = scripts::parse_profile(text, shown_path(), symbols, rom);
    }

    void check_signatures(const Rom& rom) {
        for (const scripts::Tier& tier : profile_->tiers) {
            const auto signature = scripts::hook_signature(tier, rom);
            // A signature would tie a profile of many games to this one.
            if (!signature || signature == tier.signature || profile_->layout.is_guessed) continue;
            table_->add(
                {"signature",
                 fmt::format("{}: for this ROM, signature = \"{:08X}\"", tier.name, *signature),
                 tier.name});
        }
        if (const auto reason = mismatch(*profile_, rom)) report(0, *reason);
    }

    void check_listing(const scripts::Listing& listing) {
        std::vector<size_t> counts(profile_->tiers.size());
        const scripts::Line* previous = nullptr;
        for (const auto& [position, line] : listing.lines()) {
            if (line.is_data) continue;
            ++counts[line.tier];
            if (!line.opcode) {
                report(0,
                       fmt::format("{}: the opcode ${:02X} is not in the profile, or is cut short",
                                   place_of(line.tier, position), line.bytes[0]));
            }
            // A script may begin in the middle of another's letters.
            const bool shares_letters = previous && line.opcode && line.opcode->is_letters() &&
                                        previous->opcode == line.opcode;
            if (previous && previous->end() > position && !shares_letters) {
                report(previous->opcode->line,
                       fmt::format("{}: {} overlaps the line at {}",
                                   place_of(previous->tier, previous->position), previous->text,
                                   profile_->layout.text(position)));
            }
            previous = &line;
        }
        for (size_t i = 0; i < counts.size(); ++i) {
            add_count("listed", i, counts[i]);
        }
    }

    void check_run(game::Launch launched) {
        scripts::FlowCheck check(profile_, launched.game.rom);
        for (RunLength length(frames_, launched); length.allows_frame(launched.console);) {
            launched.run_frame({.observer = &check});
        }
        uint64_t total = 0;
        for (size_t i = 0; i < profile_->tiers.size(); ++i) {
            if (profile_->tiers[i].hooks.empty()) continue;
            add_count("run", i, check.fetches(i));
            total += check.fetches(i);
        }
        if (total == 0) report(0, "no hook was reached, so the run has checked nothing");
        for (const scripts::Disagreement& it : check.disagreements()) {
            report(it.profile_line,
                   fmt::format("{}: {} ({} time{}, first in frame {})",
                               place_of(it.tier, it.position), it.message, it.count,
                               it.count == 1 ? "" : "s", launched.shown_frame(it.first_frame)));
        }
    }

    void add_count(std::string_view kind, size_t tier, uint64_t count) const {
        const std::string& name = profile_->tiers[tier].name;
        table_->add({kind, fmt::format("{}: {} instructions {}", name, count, kind), name, count});
    }

    std::string place_of(size_t tier, scripts::Position position) const {
        return fmt::format("{} {}", profile_->tiers[tier].name, profile_->layout.text(position));
    }

    std::string shown_path() const { return printable(path_.string()); }

    void report(int line, std::string_view message) {
        findings_.push_back(line == 0 ? fmt::format("{}: {}", shown_path(), message)
                                      : fmt::format("{}:{}: {}", shown_path(), line, message));
    }

    Status conclude() const {
        for (const std::string& finding : findings_) table_->add({"problem", finding});
        if (findings_.empty()) table_->add({"ok", shown_path() + ": no problem found"});
        return findings_.empty() ? Status::Done : Status::NotMet;
    }

    std::filesystem::path path_;
    std::optional<uint64_t> frames_;
    scripts::ProfilePointer profile_;
    std::optional<Table<CheckResult>> table_;
    std::vector<std::string> findings_;
};

}  // namespace

QueryPointer profile_check_query() { return std::make_unique<ProfileCheckQuery>(); }

}  // namespace ringside::queries
