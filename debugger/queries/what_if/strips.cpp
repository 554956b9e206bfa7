#include "combat/strips.h"

#include <fmt/format.h>

#include <algorithm>

#include "combat/frame_data_file.h"
#include "combat/moves.h"
#include "queries/run_query.h"
#include "queries/what_if/search_query.h"
#include "session/session.h"

namespace ringside::queries {
namespace {

struct MoveStrip {
    std::string_view move;
    std::string pattern{};  // a character for each frame
    std::vector<std::string_view> outcomes{};
    std::optional<std::string_view> best{};
    combat::FrameSet works{};        // the frames on which it does its best
    std::optional<int64_t> deals{};  // on those frames
    std::vector<int64_t> dealt{};    // on each frame
    // Only for the move that was attempted.
    std::optional<int64_t> attempt{};
    std::optional<int64_t> error{};
    std::optional<std::string> verdict{};
};

// In the order of Outcome.
constexpr std::string_view kOutcomeMarks = "xt~.+*K";

MoveStrip strip_of(const combat::Strips& strips, size_t move, const game::Launch& launched) {
    const std::optional<combat::Outcome> best = strips.best_of(move);
    MoveStrip strip{launched.game.profile->combat->moves[move].name};
    if (best) strip.best = combat::outcome_name(*best);
    for (const combat::Strips::Cell& cell : strips.rows[move]) {
        strip.pattern += kOutcomeMarks[static_cast<size_t>(cell.outcome)];
        strip.outcomes.push_back(combat::outcome_name(cell.outcome));
        strip.dealt.push_back(cell.exchange.damage_dealt);
        if (!cell.is_best) continue;
        strip.works.add(launched.shown_frame(cell.trial.press.frame));
        if (best == combat::Outcome::Lands) strip.deals = cell.exchange.damage_dealt;
    }
    return strip;
}

Table<MoveStrip> strips_table(const combat::Strips& strips, const game::Launch& launched,
                              Reply& reply) {
    const auto blow =
        strips.blow ? std::optional(launched.shown_frame(*strips.blow)) : std::nullopt;
    return reply.table(
        formats::Columns<MoveStrip>()
            .add("move", &MoveStrip::move)
            .add_constant("first", launched.shown_frame(strips.first))
            .add_constant("last", launched.shown_frame(strips.last))
            .add_constant("blow", blow)
            .add("best", &MoveStrip::best)
            .add("works", [](const MoveStrip& it) { return combat::ranges_of(it.works); })
            .add("attempt", &MoveStrip::attempt)
            .add("error", &MoveStrip::error)
            .add("verdict", &MoveStrip::verdict)
            .add("outcomes", &MoveStrip::outcomes)
            .add("deals", &MoveStrip::deals)
            .add("damage_dealt", &MoveStrip::dealt),
        [](const MoveStrip& it) {
            return unpadded(fmt::format("{:<12} {}  {} {}{}", it.move, it.pattern,
                                        it.best.value_or(""), it.works.text(),
                                        it.deals ? fmt::format("; deals {}", *it.deals) : ""));
        });
}

std::optional<combat::Attempt> attempt_within(uint64_t frames, const session::Session& session) {
    const uint64_t now = session.frame();
    return combat::last_attempt(*session.profile()->combat,
                                now - std::min(frames, now - session.history().first_frame()), now,
                                [&](uint64_t frame) { return session.input().pads_in(frame)[0]; });
}

// It begins a second before the attempt, and its input ends where the attempt began.
search::Future future_without(const combat::Attempt& attempt, const session::Session& session) {
    const uint64_t lead = std::min<uint64_t>(60, attempt.frame - session.history().first_frame());
    formats::Movie movie = session.input().movie_so_far();
    movie.held_after = {};
    movie.resize(attempt.frame);
    return {session.history()
                .playhead_at(session.history().journal().start_of(attempt.frame - lead))
                .console,
            movie};
}

class StripsQuery : public SearchQuery {
public:
    StripsQuery() : SearchQuery(Shards::No) {}

private:
    enum class About : uint8_t { Either, Attempt, NextBlow };

    void declare_own(Parameters& parameters) override {
        parameters.add("--frames", frames_,
                       "Frames to run first; by default, those of --input or the movie", 0,
                       formats::Movie::kMaxFrames);
        parameters.choice(
            "--about", about_, {{"attempt", About::Attempt}, {"blow", About::NextBlow}},
            "The player's last move, or the next blow; by default, a move of the last second");
    }

    Status explore(Subject& subject, search::Search& search, Reply& reply) override {
        const game::Launch launched = subject.launch();
        const scripts::ProfilePointer& profile = launched.game.required_profile();
        const scripts::Combat& combat = combat::combat_of(*profile);
        const std::unique_ptr<session::Session> session = run_first(launched, search);
        const std::optional<combat::Attempt> attempt =
            about_ == About::NextBlow
                ? std::nullopt
                : attempt_within(about_ == About::Attempt ? 3600 : 60, *session);
        if (about_ == About::Attempt && !attempt) {
            reply.say("the player has made no move in the last minute");
            return Status::NotMet;
        }
        const combat::Strips strips =
            attempt ? combat::find_strips(future_without(*attempt, *session), profile, search,
                                          attempt->frame, attempt->move)
                    : combat::find_strips(future_of(game::present_of(launched, *session)), profile,
                                          search);

        const auto table = strips_table(strips, launched, reply);
        reply.print(heading(strips, attempt, launched));
        for (size_t move = 0; move < combat.moves.size(); ++move) {
            MoveStrip strip = strip_of(strips, move, launched);
            if (attempt && attempt->move == move) {
                strip.attempt = launched.shown_frame(attempt->frame);
                strip.error = strips.error_of(move, attempt->frame);
                strip.verdict = strips.verdict(move, attempt->frame);
            }
            table.add(strip);
        }
        reply.print(legend());
        return Status::Done;
    }

    std::unique_ptr<session::Session> run_first(const game::Launch& launched,
                                                const search::Search& search) const {
        std::unique_ptr<session::Session> session = game::start_session(launched);
        if (launched.history) recall_the_past(*session);
        const bool has_input = !launched.options.input.empty() || !launched.options.movie.empty();
        const uint64_t end = frames_     ? session->frame() + *frames_
                             : has_input ? launched.movie.frames.size()
                                         : 0;
        while (session->frame() < end) {
            search.throw_if_cancelled();
            session->runner().run_frame();
        }
        return session;
    }

    static std::string heading(const combat::Strips& strips, std::optional<combat::Attempt> attempt,
                               const game::Launch& launched) {
        std::string text = fmt::format("frames {}..{}; ", launched.shown_frame(strips.first),
                                       launched.shown_frame(strips.last));
        text += strips.blow ? fmt::format("the blow arrives in frame {}",
                                          launched.shown_frame(*strips.blow))
                            : "no blow is near";
        if (!attempt) return text;
        return fmt::format("{} on frame {}: {}\n{}",
                           launched.game.profile->combat->moves[attempt->move].name,
                           launched.shown_frame(attempt->frame),
                           strips.verdict(attempt->move, attempt->frame), text);
    }

    static std::string legend() {
        std::vector<std::string> keys;
        for (size_t i = 0; i < kOutcomeMarks.size(); ++i) {
            keys.push_back(fmt::format("{} {}", kOutcomeMarks[i],
                                       combat::outcome_name(static_cast<combat::Outcome>(i))));
        }
        return fmt::format("{}", fmt::join(keys, "   "));
    }

    std::optional<uint64_t> frames_;
    About about_ = About::Either;
};

}  // namespace

QueryPointer strips_query() { return std::make_unique<StripsQuery>(); }

}  // namespace ringside::queries
