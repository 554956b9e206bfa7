#include "discovery/watching/script_log.h"

#include <bit>
#include <memory>
#include <utility>

namespace ringside::discovery {
namespace {

constexpr size_t kMaxSteps = 30'000;
constexpr size_t kSamplesPerOpcode = 6;

class ScriptLogger : public FetchWatcher {
public:
    ScriptLogger(const std::vector<FetchLoop>& loops, HandlerRunner& runner)
        : FetchWatcher(loops),
          logs(loops.size()),
          loops_(loops),
          runner_(runner),
          states_(loops.size()) {}

    std::vector<ScriptLog> logs;

private:
    struct Latest {
        Fetched fetched{};
        uint64_t first_frame = 0;  // of those in which it was fetched again and again
        std::optional<size_t> sample{};
    };

    struct State {
        std::map<uint8_t, Latest> by_instance;
        std::array<std::set<scripts::Position>, 256> sampled;
        std::optional<uint64_t> frame;
        size_t chances = 0;  // to keep a console
    };

    void on_fetch(const Console& console, size_t loop, const FetchSite& site) override {
        ScriptLog& log = logs[loop];
        State& state = states_[loop];
        Latest now{Fetched::at(console, loops_[loop], site), console.frame()};
        const Fetched& fetched = now.fetched;
        ++log.fetches;
        ++log.runs[fetched.opcode()];
        if (std::exchange(state.frame, console.frame()) != console.frame()) ++log.active_frames;
        log.indexes.insert(site.index(console));

        std::set<scripts::Position>& sampled = state.sampled[fetched.opcode()];
        if (sampled.size() < kSamplesPerOpcode && sampled.insert(fetched.place.position).second) {
            now.sample = log.samples.size();
            log.samples.push_back({runner_.run(console, loop)});
            // These come ever more rarely, so that they are spread over the run.
            if (&site == &loops_[loop].sites.front() && std::has_single_bit(++state.chances)) {
                log.moments.push_back(console);
            }
        }
        if (log.instances.insert(fetched.instance).second) {
            log.firsts.push_back(fetched);
        } else {
            add_step(log, state.by_instance[fetched.instance], now);
        }
        state.by_instance[fetched.instance] = now;
    }

    // While an instruction waits by being fetched again, its sample waits for what comes after.
    static void add_step(ScriptLog& log, const Latest& before, Latest& now) {
        const Fetched& from = before.fetched;
        const Place& to = now.fetched.place;
        if (before.sample) log.samples[*before.sample].next = to.address;
        if (to == from.place && !now.sample) now.sample = before.sample;
        const std::tuple key(from.place.position, from.opcode(), to.position);
        if (log.steps.size() == kMaxSteps && !log.steps.contains(key)) return;
        ScriptStep& step =
            log.steps.try_emplace(key, ScriptStep{from, to, now.fetched.base}).first->second;
        if (step.times++ == 0) step.frames = now.first_frame - before.first_frame;
        if (to == from.place) now.first_frame = before.first_frame;
    }

    const std::vector<FetchLoop>& loops_;
    HandlerRunner& runner_;
    std::vector<State> states_;
};

}  // namespace

std::vector<ScriptLog> log_scripts(const Playback& playback, const std::vector<FetchLoop>& loops,
                                   HandlerRunner& runner, const Progress& progress) {
    if (loops.empty()) return {};
    const auto logger = std::make_unique<ScriptLogger>(loops, runner);
    playback.watch(*logger, progress);
    return std::move(logger->logs);
}

}  // namespace ringside::discovery
