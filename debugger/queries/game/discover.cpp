#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "discovery/draft/draft.h"
#include "discovery/self_play.h"
#include "platform/file.h"
#include "queries/query.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

using discovery::Candidate;
using discovery::OpcodeFacts;

template <typename Item>
Datum::List list_of(const std::vector<Item>& items) {
    return {items.begin(), items.end()};
}

formats::Columns<Candidate> candidate_columns() {
    const auto opcodes =
        formats::Columns<discovery::OpcodeFacts>()
            .add("value", &discovery::OpcodeFacts::value)
            .add("length", &discovery::OpcodeFacts::fixed_length)
            .add("evidence", [](const discovery::OpcodeFacts& it) { return name_of(it.evidence); })
            .add("name", &discovery::OpcodeFacts::name)
            .add("runs", &discovery::OpcodeFacts::runs)
            .add("length_evidence",
                 [](const discovery::OpcodeFacts& it) { return name_of(it.length_evidence); })
            .add("flow_evidence",
                 [](const discovery::OpcodeFacts& it) { return name_of(it.flow_evidence); });
    return formats::Columns<Candidate>()
        .add("name", &Candidate::name)
        .add("kind", [](const Candidate& it) { return name_of(it.kind); })
        .add("fetch", [](const Candidate& it) { return list_of(it.fetch); })
        .add("fetches", &Candidate::fetches)
        .add("opcodes", [=](const Candidate& it) { return opcodes.rows(it.opcodes); })
        .add("evidence", [](const Candidate& it) { return list_of(it.evidence); });
}

std::string candidate_text(const Candidate& candidate) {
    if (candidate.kind == Candidate::Kind::Data) {
        return fmt::format("{}\n  {}\n  {}", candidate.name, candidate.evidence.front(),
                           candidate.evidence.back());
    }
    return fmt::format("{}\n  {}", candidate.name, fmt::join(candidate.evidence, "\n  "));
}

class DiscoverQuery : public Query {
    static constexpr uint64_t kUsualFrames = 7200;

    void declare(Parameters& parameters, Subject& subject) override {
        parameters.add("--frames", frames_, "How many frames; by default the whole movie, or 7200",
                       1, formats::Movie::kMaxFrames);
        parameters.output("-o,--output", output_, "Write a draft profile");
        parameters.add("--tier", tiers_, "Draft only this candidate; may be repeated")
            .shown_as("NAME");
        subject.declare_console(parameters);
    }

    Status answer(Subject& subject, Reply& reply) override {
        const game::Launch launched = subject.launch();
        const discovery::Discovery found =
            discovery::discover(playback_of(launched), launched.game.symbols.get());
        const std::vector<size_t> chosen = choose(found);
        reply.table(candidate_columns(), candidate_text).add_all(found.candidates);
        if (chosen.empty())
            reply.say(
                "no script interpreter was found; try a longer run, or a movie that goes further");
        if (output_.empty()) return Status::Done;

        std::vector<size_t> others;
        for (size_t i = 0; i < found.candidates.size() && tiers_.empty(); ++i) {
            if (std::ranges::count(chosen, i) == 0) others.push_back(i);
        }
        platform::write_file(output_,
                             discovery::draft_profile(found, launched.game.name, chosen, others));
        return Status::Done;
    }

    discovery::Playback playback_of(const game::Launch& launched) const {
        const Console& start = launched.console;
        const formats::Movie& movie = launched.movie;
        if (launched.options.movie.empty() && launched.options.input.empty()) {
            const uint64_t frames = frames_.value_or(kUsualFrames);
            return discovery::Playback::of(start, discovery::play_by_itself(start, frames), frames);
        }
        if (frames_ || launched.options.movie.empty())
            return discovery::Playback::of(start, movie, frames_.value_or(kUsualFrames));
        if (movie.strobes.empty()) {
            return discovery::Playback::of(
                start, movie,
                movie.frames.size() - std::min<uint64_t>(start.frame(), movie.frames.size()));
        }
        // A movie by strobes has no length in frames until it is played. It stalls if the game
        // stops reading the pads.
        uint64_t frames = 0;
        uint64_t idle = 0;
        for (Console console = start; !movie.has_ended(console) && idle < kUsualFrames; ++frames) {
            const uint64_t strobes = console.strobes();
            formats::play_frame(console, movie);
            idle = console.strobes() == strobes ? idle + 1 : 0;
        }
        return discovery::Playback::of(start, movie, frames);
    }

    std::vector<size_t> choose(const discovery::Discovery& found) const {
        if (tiers_.empty()) return discovery::scripts_of(found);
        std::vector<size_t> chosen;
        for (const std::string& name : tiers_) {
            const auto named = std::ranges::find_if(found.candidates, [&](const Candidate& it) {
                return equal_ignoring_case(it.name, name);
            });
            if (named == found.candidates.end())
                throw Error("this run has no candidate " + in_quotes(name));
            const size_t number = named - found.candidates.begin();
            if (std::ranges::count(chosen, number) == 0) chosen.push_back(number);
        }
        return chosen;
    }

    std::optional<uint64_t> frames_;
    std::filesystem::path output_;
    std::vector<std::string> tiers_;
};

}  // namespace

QueryPointer discover_query() { return std::make_unique<DiscoverQuery>(); }

}  // namespace ringside::queries
