#include "discovery/discovery.h"

#include <fmt/format.h>

#include <algorithm>

#include "discovery/findings/bank_layout.h"
#include "discovery/findings/evidence.h"
#include "discovery/findings/pointer_tables.h"
#include "discovery/findings/starts.h"
#include "discovery/findings/verdict.h"
#include "discovery/findings/wiring.h"
#include "discovery/opcodes/names.h"
#include "discovery/watching/instances.h"
#include "text/text.h"

namespace ringside::discovery {
namespace {

Candidate candidate_for(const Interpreter& interpreter, Candidate::Kind kind, const Rom& rom,
                        const formats::Symbols* symbols) {
    Candidate candidate;
    candidate.kind = kind;
    candidate.fetches = interpreter.log.fetches;
    candidate.opcodes = interpreter.set.opcodes;
    candidate.chain_byte = interpreter.set.chain_byte;
    candidate.wiring = wiring_of(interpreter, rom);
    for (const FetchSite& site : interpreter.loop.sites) {
        for (const Place& place : {site.read, site.call.value_or(site.read)}) {
            const bool is_new = std::ranges::count(candidate.fetch, place.position.value) == 0;
            if (is_new && !place.position.in_ram) candidate.fetch.push_back(place.position.value);
        }
    }
    name_opcodes(candidate.opcodes, interpreter.set.dispatch, symbols);
    add_starts(candidate, interpreter, rom);

    constexpr int kLongestRoutine = 96;
    const FetchSite& site = interpreter.loop.sites.front();
    const Place place = site.call.value_or(site.read);
    candidate.name = label_near(symbols, place, kLongestRoutine);
    if (candidate.name.empty())
        candidate.name = fmt::format("{}_{:04X}", name_of(kind), place.address);
    return candidate;
}

void make_names_unique(std::vector<Candidate>& candidates) {
    std::set<std::string> taken;
    for (Candidate& candidate : candidates) {
        const std::string name = candidate.name;
        for (int copy = 2; !taken.insert(lower_case(candidate.name)).second; ++copy) {
            candidate.name = fmt::format("{}_{}", name, copy);
        }
    }
}

}  // namespace

Discovery discover(const Playback& playback, const formats::Symbols* symbols,
                   const Progress& progress) {
    const Rom& rom = *playback.start.rom();
    const Survey surveyed = survey(playback, part_of(progress, 0, 0.55F));
    std::vector<FetchLoop> loops = find_fetch_loops(surveyed);
    find_instances(playback, loops, part_of(progress, 0.55F, 0.7F));
    HandlerRunner runner(loops, surveyed.is_code);
    const std::vector<ScriptLog> logs =
        log_scripts(playback, loops, runner, part_of(progress, 0.7F, 0.85F));

    std::vector<Candidate> candidates;
    std::vector<Interpreter> interpreters;
    for (size_t i = 0; i < loops.size(); ++i) {
        part_of(progress, 0.85F, 1)(static_cast<float>(i) / static_cast<float>(loops.size()));
        if (logs[i].moments.empty()) continue;
        Interpreter interpreter{
            loops[i], logs[i],
            find_opcode_set(loops[i], logs[i], Trials(runner, i, logs[i]), surveyed)};
        const auto kind = judge(interpreter);
        if (!kind) continue;
        candidates.push_back(candidate_for(interpreter, *kind, rom, symbols));
        interpreters.push_back(std::move(interpreter));
    }
    add_pointer_tables(candidates, interpreters, surveyed, rom);
    scripts::Layout layout = layout_of(candidates, surveyed, rom);
    for (size_t i = 0; i < candidates.size(); ++i) {
        candidates[i].evidence = evidence_for(candidates[i], interpreters[i], layout);
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::kind);
    make_names_unique(candidates);
    return {playback.start.rom(), std::move(layout), std::move(candidates), surveyed.is_code,
            surveyed.is_read};
}

}  // namespace ringside::discovery
