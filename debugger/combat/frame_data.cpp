#include "combat/frame_data.h"

#include <algorithm>
#include <utility>

#include "combat/attack_watch.h"
#include "combat/exchange.h"

namespace ringside::combat {
namespace {

constexpr int64_t kLongestAttack = 1200;
constexpr uint64_t kLongestOpening = 60;    // as far as counters and follow-ups are tried
constexpr int64_t kFramesToTakeEffect = 2;  // after a blow, in case the game lags

// One attack, played out.
struct Playout {
    std::vector<int64_t> blows;
    int64_t frames = 0;
    bool has_ended = false;
    bool has_drawn_luck = false;
    int64_t damage = 0;
    int64_t first_damage = 0;  // of the first blow
    std::vector<FrameSet> open;
};

// An attack about to run, with the game's luck held still: a press then changes only what the
// player does, and not the opponent's random choices too.
class Sparring {
public:
    Sparring(const scripts::ProfilePointer& profile, search::Future start, uint8_t luck,
             const search::Search& search)
        : search_(&search),
          profile_(profile),
          start_(std::move(start)),
          frame_zero_(start_.frame() - 1) {
        start_.let_go();
        apply_settings(combat().prepare, start_.console);
        std::vector<Cheat> cheats = start_.console.cheats();
        for (const uint16_t address : profile->randomness.value.addresses()) {
            cheats.push_back({address, luck});
        }
        start_.console.set_cheats(cheats);
    }

    Playout play(const scripts::Move* move = nullptr, int64_t frame = 0) const {
        return play_on(start_, {frame_zero_ + frame, move}, false);
    }

    FrameData::MoveResult try_defence(const scripts::Move& move, const Playout& undefended) const {
        FrameData::MoveResult result;
        if (undefended.first_damage == 0) return result;
        const int64_t blow = undefended.blows[0];
        for_each_frame(blow - move.frames, blow, [&](const search::Future& future, int64_t frame) {
            const Playout played = play_on(future, {future.frame(), &move}, true);
            if (played.first_damage >= undefended.first_damage) return;
            if (!result.damage || played.first_damage < *result.damage) {
                result = {.damage = played.first_damage};
            }
            if (played.first_damage == result.damage) result.works.add(frame);
        });
        return result;
    }

    FrameData::MoveResult try_attack(const scripts::Move& move, const Playout& undefended) const {
        FrameData::MoveResult result;
        for_each_frame(1, undefended.frames - 1, [&](search::Future future, int64_t frame) {
            const Exchange exchange = throw_punch(std::move(future), move);
            if (exchange.damage_dealt > 0) result.works.add(frame);
            result.landings.add(frame, exchange.damage_dealt);
            if (exchange.is_knockdown) result.knocks_down.add(frame);
        });
        return result;
    }

    // Defends, lands the first punch that it can, and then tries each punch on every frame for as
    // long as the opponent reels.
    void try_follow_ups(size_t defence, int64_t defence_frame, int64_t blow,
                        FrameData& data) const {
        const std::vector<scripts::Move>& moves = combat().moves;
        search::Future future = start_;
        const search::Press press{frame_zero_ + defence_frame, &moves[defence]};
        while (frames_run(future) <= blow) future.step(press.buttons_in(future.frame()));
        const std::optional<size_t> punch = await_counter(future, press);
        if (!punch) return;
        data.counter = {defence, defence_frame, *punch, frames_run(future)};

        const search::Press counter{future.frame(), &moves[*punch]};
        for (size_t i = 0; i < moves[*punch].pads.size(); ++i) {
            future.step(counter.buttons_in(future.frame()));
        }
        // What the counter deals is not to the credit of a punch that is thrown before it lands.
        search::Future landed = future;
        landed.run_to(counter.frame + moves[*punch].frames, *search_);
        const int64_t health = combat().opponent_health.evaluate(landed.console);
        if (combat().knockdown.evaluate(landed.console) != 0) return;
        for (; is_open(future, counter.frame); future.step()) {
            if (combat().opponent_health.evaluate(future.console) != health) continue;
            for (size_t i = 0; i < moves.size(); ++i) {
                if (moves[i].kind != scripts::Move::Kind::Attack) continue;
                data.moves[i].follow_up.add(frames_run(future),
                                            throw_punch(future, moves[i]).damage_dealt);
            }
        }
    }

private:
    const scripts::Combat& combat() const { return *profile_->combat; }

    Exchange throw_punch(search::Future future, const scripts::Move& move) const {
        const Console before = future.console;
        const search::Press press{future.frame(), &move};
        Exchange exchange;
        // A punch thrown while reeling from a blow is not thrown at all.
        while (future.frame() < press.frame + move.frames && exchange == Exchange{}) {
            future.step(press.buttons_in(future.frame()));
            exchange = Exchange::between(combat(), before, future.console);
        }
        return exchange;
    }

    // The opponent has not yet gone back to his guard.
    bool is_open(const search::Future& future, uint64_t since) const {
        search_->throw_if_cancelled();
        return future.frame() < since + kLongestOpening &&
               combat().is_over.evaluate(future.console) == 0;
    }

    // Moves the future on to the first frame on which a punch lands, and gives the quickest.
    std::optional<size_t> await_counter(search::Future& future, search::Press defence) const {
        const std::vector<scripts::Move>& moves = combat().moves;
        for (const uint64_t since = future.frame(); is_open(future, since);
             future.step(defence.buttons_in(future.frame()))) {
            if (future.frame() < defence.frame + defence.move->pads.size()) continue;
            std::optional<size_t> quickest;
            for (size_t i = 0; i < moves.size(); ++i) {
                if (moves[i].kind != scripts::Move::Kind::Attack) continue;
                if (quickest && moves[*quickest].frames <= moves[i].frames) continue;
                if (throw_punch(future, moves[i]).damage_dealt > 0) quickest = i;
            }
            if (quickest) return quickest;
        }
        return std::nullopt;
    }

    int64_t frames_run(const search::Future& future) const { return future.frame() - frame_zero_; }

    // Calls `visit` with the undisturbed attack as it stands before each frame.
    template <typename Visit>
    void for_each_frame(int64_t first, int64_t last, const Visit& visit) const {
        for (search::Future future = start_; frames_run(future) <= last; future.step()) {
            search_->throw_if_cancelled();
            if (frames_run(future) >= first) visit(future, frames_run(future));
        }
    }

    Playout play_on(search::Future future, search::Press press, bool ends_after_first_blow) const {
        AttackWatch watch(profile_);
        Playout played;
        played.open.resize(combat().guards.size());
        const int64_t full_health = combat().player_health.evaluate(future.console);
        for (;;) {
            search_->throw_if_cancelled();
            const int64_t frame = frames_run(future) - 1;
            played.frames = frame;
            played.has_ended = combat().is_over.evaluate(future.console) != 0;
            if (played.has_ended || frame == kLongestAttack) break;
            for (size_t i = 0; i < played.open.size(); ++i) {
                if (combat().guards[i].is_open.evaluate(future.console)) played.open[i].add(frame);
            }
            future.step(press.move ? press.buttons_in(future.frame()) : 0, &watch);

            const int64_t health = combat().player_health.evaluate(future.console);
            played.damage = std::max(played.damage, full_health - health);
            const bool is_first_blow =
                watch.blows.empty() || future.frame() <= watch.blows[0] + kFramesToTakeEffect;
            if (is_first_blow) played.first_damage = played.damage;
            if (!is_first_blow && (ends_after_first_blow || health == 0)) break;
        }
        for (const uint64_t blow : watch.blows) played.blows.push_back(blow - frame_zero_);
        played.has_drawn_luck = watch.has_drawn_luck;
        return played;
    }

    const search::Search* search_;
    scripts::ProfilePointer profile_;
    search::Future start_;
    uint64_t frame_zero_;
};

struct Subject {
    Sparring sparring;
    Playout undefended;
};

// Lower is better to measure: one that strikes, and then soonest.
std::pair<bool, int64_t> rank(const Playout& played) {
    return {played.blows.empty(), played.blows.empty() ? played.frames : played.blows[0]};
}

std::optional<Subject> choose_luck(const scripts::ProfilePointer& profile,
                                   const std::optional<search::Future>& start, FrameData& data,
                                   const search::Search& search) {
    std::optional<Subject> best;
    data.longest_wind_up.reset();
    // Middling values come first, so that a chance goes the way that it mostly does. Then each
    // nibble takes every value.
    for (int i = 0; start && i < 32; ++i) {
        const Sparring sparring(profile, *start, i < 16 ? 0x80 + i : (i - 16) * 0x11, search);
        const Playout played = sparring.play();
        if (!played.blows.empty()) {
            data.longest_wind_up = std::max(data.longest_wind_up.value_or(0), played.blows[0]);
        }
        if (!best || rank(played) < rank(best->undefended)) best = {sparring, played};
        if (!played.has_drawn_luck) break;
    }
    return best;
}

std::optional<Subject> measure_undefended(const scripts::ProfilePointer& profile,
                                          const AttackStarts& starts, FrameData& data,
                                          const search::Search& search) {
    std::optional<Subject> subject = choose_luck(profile, starts.seen(data.attack), data, search);
    // The bell may have cut it short.
    if (!subject || (data.attack.can_strike && subject->undefended.blows.empty())) {
        std::optional<Subject> forced =
            choose_luck(profile, starts.forced(data.attack), data, search);
        data.is_forced = forced && (!subject || !forced->undefended.blows.empty());
        if (data.is_forced) subject = forced;
    }
    if (!subject) {
        data.note = "it never came, and could not be started";
        return subject;
    }
    const Playout& played = subject->undefended;
    data.is_measured = true;
    data.blows = played.blows;
    data.damage = played.damage;
    data.frames_watched = played.frames;
    if (played.has_ended) data.length = played.frames;
    for (size_t i = 0; i < played.open.size(); ++i) data.guards[i].open = played.open[i];
    if (played.frames == kLongestAttack) data.note = "it goes on until the player acts";
    if (played.blows.empty()) {
        if (data.attack.can_strike && played.has_ended)
            data.note = "its script can strike, but did not";
        return subject;
    }
    data.wind_up = played.blows.front();
    data.active = played.blows.back() - played.blows.front() + 1;
    if (played.has_ended) data.recovery = played.frames - played.blows.back() - 1;
    return subject;
}

// Plays each defence that works to the end, from the middle of its first window.
void measure_recoveries(const scripts::Combat& combat, const Sparring& sparring, FrameData& data) {
    bool is_first = true;
    for (size_t i = 0; i < combat.moves.size(); ++i) {
        FrameData::MoveResult& result = data.moves[i];
        if (combat.moves[i].kind != scripts::Move::Kind::Defence || result.works.empty()) continue;
        const FrameSet::Run window = result.works.runs()[0];
        const int64_t frame = (window.first + window.last) / 2;
        const Playout played = sparring.play(&combat.moves[i], frame);
        if (played.has_ended && !played.blows.empty()) {
            result.recovery = played.frames - played.blows.back() - 1;
        }
        if (!std::exchange(is_first, false)) continue;
        for (size_t guard = 0; guard < played.open.size(); ++guard) {
            data.guards[guard].open_after_defence = played.open[guard];
        }
        // The earliest defence is over soonest, and leaves the most time to counter.
        sparring.try_follow_ups(i, window.first, data.blows.front(), data);
    }
}

}  // namespace

void FrameData::Landings::add(int64_t frame, int64_t dealt) {
    if (dealt == 0) return;
    frames.add(frame);
    if (dealt > most) best = {};
    most = std::max(most, dealt);
    if (dealt == most) best.add(frame);
}

std::vector<FrameData> measure_attacks(const search::Future& future,
                                       const scripts::Listing& listing,
                                       std::span<const Attack> attacks, search::Search& search) {
    if (attacks.empty()) return {};
    const scripts::ProfilePointer& profile = listing.shared_profile();
    const scripts::Combat& combat = combat_of(*profile);
    const size_t moves = combat.moves.size();
    const AttackStarts starts(future, profile, attacks, search);

    std::vector<FrameData> table;
    for (const Attack& attack : attacks) table.emplace_back(combat, attack);
    std::vector<std::optional<Subject>> subjects(attacks.size());
    search.begin_stage(attacks.size() * (moves + 1));
    search.for_each(attacks.size(), [&](size_t i) {
        subjects[i] = measure_undefended(profile, starts, table[i], search);
        search.advance();
    });
    search.for_each(attacks.size() * moves, [&](size_t i) {
        const scripts::Move& move = combat.moves[i % moves];
        if (const std::optional<Subject>& subject = subjects[i / moves]) {
            table[i / moves].moves[i % moves] =
                move.kind == scripts::Move::Kind::Defence
                    ? subject->sparring.try_defence(move, subject->undefended)
                    : subject->sparring.try_attack(move, subject->undefended);
        }
        search.advance();
    });
    search.for_each(attacks.size(), [&](size_t i) {
        if (subjects[i]) measure_recoveries(combat, subjects[i]->sparring, table[i]);
    });
    return table;
}

}  // namespace ringside::combat
