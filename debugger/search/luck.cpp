#include "search/luck.h"

#include <fmt/format.h>

#include <utility>

namespace ringside::search {

uint16_t luck_source(const scripts::Profile& profile) {
    if (profile.randomness.source) return *profile.randomness.source;
    throw Error(fmt::format("the profile {} names no [random] source to vary", profile.name));
}

void for_each_luck(const Future& future, uint16_t source, Search& search,
                   const std::function<void(size_t, Future)>& visit) {
    const Shard::Part part = search.shard.part_of(kLuckValues);
    search.begin_stage(part.size());
    search.for_each(part.size(), [&](size_t i) {
        Future fork = future;
        fork.console.poke(Space::Cpu, source, part.begin + i);
        visit(part.begin + i, std::move(fork));
        search.advance();
    });
}

}  // namespace ringside::search
