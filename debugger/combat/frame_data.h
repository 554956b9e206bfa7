// Frame data as fighting-game players know it, measured by running each attack against each of the
// player's moves on every frame. An attack's first frame is 0.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "combat/attacks.h"
#include "combat/moves.h"

namespace ringside::combat {

struct FrameData {
    // The frames on which a punch lands, and those of them on which it deals the most.
    struct Landings {
        void add(int64_t frame, int64_t dealt);
        // "25..35; best 35 deals 5", or "25..35 deals 1".
        std::string text() const;

        FrameSet frames{};
        FrameSet best{};
        int64_t most = 0;
    };
    // The first punch that lands after the first defence that works.
    struct Counter {
        size_t defence = 0;  // these two are indexes of moves
        int64_t defence_frame = 0;
        size_t punch = 0;
        int64_t frame = 0;
    };
    // The sets hold the frames on which to press.
    struct MoveResult {
        std::string text() const;

        FrameSet works{};        // a defence does its best against the first blow; an attack lands
        FrameSet knocks_down{};  // from full health
        // After a defence that works: the damage of that blow, and the frames until he is done.
        std::optional<int64_t> damage{};
        std::optional<int64_t> recovery{};
        Landings landings{};   // of an attack, on the frames that `works` has
        Landings follow_up{};  // as the punch after the counter
    };
    struct GuardResult {
        std::string text() const;

        FrameSet open;
        FrameSet open_after_defence;  // when the first defence that works is used
    };

    // With nothing measured yet.
    FrameData(const scripts::Combat& combat, Attack subject)
        : attack(std::move(subject)), guards(combat.guards.size()), moves(combat.moves.size()) {}

    // "wind-up 34, active 1, recovery 14, damage 8".
    std::string summary() const;
    // In words: each guard that opens and each move that works, then any note.
    std::vector<std::pair<std::string, std::string>> findings(const scripts::Combat& combat) const;

    Attack attack;
    bool is_measured = false;
    bool is_forced = false;  // it never came by itself, and was started by hand
    std::string note{};      // what is missing, and why

    // These are for a player who does nothing.
    std::vector<int64_t> blows{};      // the frame of each
    std::optional<int64_t> wind_up{};  // with the luck that makes it shortest
    std::optional<int64_t> longest_wind_up{};
    std::optional<int64_t> active{};    // from the first blow to the last
    std::optional<int64_t> recovery{};  // absent if the attack does not end, as after a knockdown
    std::optional<int64_t> length{};
    int64_t frames_watched = 0;  // its length, or as far as it went
    int64_t damage = 0;

    std::vector<GuardResult> guards{};  // these two are in the profile's order
    std::vector<MoveResult> moves{};
    std::optional<Counter> counter{};
};

// The future is that of a fight in the listing's scene; the attacks come from attacks_of().
std::vector<FrameData> measure_attacks(const search::Future& future,
                                       const scripts::Listing& listing,
                                       std::span<const Attack> attacks, search::Search& search);

}  // namespace ringside::combat
