// The third time through the run: follows each script from instruction to instruction. A step that
// is taken again is only counted, so the log grows with the scripts and not with the run.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "discovery/playback.h"
#include "discovery/watching/handler_run.h"

namespace ringside::discovery {

struct ScriptStep {
    Fetched from{};
    Place to{};
    Place to_base{};
    uint64_t times = 0;
    uint64_t frames = 0;  // that it took, the first time
};

// An instruction of the run, watched closely.
struct SeenRun {
    HandlerRun run;
    std::optional<uint16_t> next{};  // in the run itself, however much later
};

struct ScriptLog {
    bool is_read_in_bulk() const { return fetches > 12 * active_frames; }

    uint64_t fetches = 0;
    uint64_t active_frames = 0;
    std::array<uint64_t, 256> runs{};  // by opcode
    std::set<uint8_t> instances;
    std::set<uint8_t> indexes;    // the values of the index register
    std::vector<Fetched> firsts;  // of each instance
    std::map<std::tuple<scripts::Position, uint8_t, scripts::Position>, ScriptStep> steps;
    std::vector<SeenRun> samples;
    std::vector<Console> moments;  // a few consoles that are about to fetch, for trials
};

std::vector<ScriptLog> log_scripts(const Playback& playback, const std::vector<FetchLoop>& loops,
                                   HandlerRunner& runner, const Progress& progress);

}  // namespace ringside::discovery
