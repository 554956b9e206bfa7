// [rounds]: which round it is, and when and how well a scene has been won.
#include "scripts/profile/sections.h"

namespace ringside::scripts {

void read_rounds(const Section& root, Profile& profile) {
    const Section table = root["rounds"];
    if (!table) return;
    table.attempt([&] {
        Rounds& rounds = profile.rounds.emplace();
        rounds.current = table["current"].expression(profile.names);
        rounds.count = table["count"].number_or(1, 1, 100);
        if (rounds.count > 1) table["current"].required();
        rounds.frame_limit = table["frame_limit"].number_or(rounds.frame_limit, 1, 100'000);
        rounds.won = table["won"].expression(profile.names);
        rounds.time = table["time"].expression(profile.names);
        if (rounds.won) table["time"].required();
        rounds.score = table["score"].expression(profile.names);
    });
}

}  // namespace ringside::scripts
