#include "search/manipulation.h"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <mutex>

#include "search/sweep.h"

namespace ringside::search {
namespace {

class Manipulator {
public:
    Manipulator(const ManipulationQuery& query, Search& search)
        : query_(query), search_(search), end_(query.last + 1 + query.horizon) {}

    std::optional<Manipulation> with_no_press(Future future) const {
        while (future.frame() < end_) {
            search_.throw_if_cancelled();
            future.step();
            if (is_reached(future.console)) return Manipulation{{}, future.frame()};
        }
        return std::nullopt;
    }

    // Shorter plans have all failed, so the goal can only come after the last press begins.
    std::optional<Manipulation> with_presses(Future future, size_t count, Shard shard) const {
        const std::vector<Trial> trials = trials_from(future.frame(), shard);
        if (count == 1) return first_to_succeed(future, trials);
        for (const Trial& trial : trials) {
            const Press& press = trial.press;
            future.run_to(press.frame, search_);
            Future fork = future;
            while (fork.frame() < press.end()) fork.step(press.buttons_in(fork.frame()));
            if (auto found = with_presses(fork, count - 1, {})) {
                found->presses.insert(found->presses.begin(), press);
                return found;
            }
        }
        return std::nullopt;
    }

    // About how many plans have this many presses.
    uint64_t plans(size_t presses) const {
        double plans = 1.0 / search_.shard.count;
        for (size_t i = 1; i <= presses; ++i)
            plans *= static_cast<double>(choices(query_.first)) / i;
        return static_cast<uint64_t>(std::fmin(plans, 1e18));
    }

private:
    bool is_reached(const Console& console) const { return query_.goal.evaluate(console) != 0; }

    uint64_t choices(uint64_t frame) const {
        return frame > query_.last ? 0 : (query_.last - frame + 1) * query_.moves.size();
    }

    std::vector<Trial> trials_from(uint64_t frame, Shard shard) const {
        const size_t moves = query_.moves.size();
        const Shard::Part part = shard.part_of(choices(frame));
        std::vector<Trial> trials;
        for (uint64_t i = part.begin; i < part.end; ++i) {
            trials.push_back({{frame + i / moves, &query_.moves[i % moves]}, end_});
        }
        return trials;
    }

    std::optional<Manipulation> first_to_succeed(Future& future,
                                                 const std::vector<Trial>& trials) const {
        std::mutex best_lock;
        std::atomic<size_t> best = trials.size();
        std::optional<Manipulation> found;
        const auto finish = [&](size_t trial, const Console& console) {
            const std::scoped_lock lock(best_lock);
            if (trial > best || !is_reached(console)) return;
            best = trial;
            found = {{trials[trial].press}, console.frame()};
        };
        sweep(future, trials,
              {.finish = finish,
               .is_decided = [this](const Console& console) { return is_reached(console); },
               .is_wanted = [&](size_t trial) { return trial < best; }},
              search_);
        return found;
    }

    const ManipulationQuery& query_;
    Search& search_;
    uint64_t end_;
};

}  // namespace

std::string Manipulation::text(uint64_t origin) const {
    const auto shown = [&](uint64_t frame) { return static_cast<int64_t>(frame - origin); };
    std::string words = presses.empty() ? "change nothing" : "";
    for (const Press& press : presses) {
        words += fmt::format("{} {} on frame {}", words.empty() ? "press" : ", then",
                             press.move->name, shown(press.frame));
    }
    return fmt::format("{}; the goal is reached at frame {}", words, shown(reached_at));
}

std::optional<Manipulation> find_manipulation(Future future, const ManipulationQuery& query,
                                              Search& search) {
    if ((query.last - query.first + 1) * query.moves.size() > ManipulationQuery::kMaxChoices) {
        throw Error(fmt::format("the frames times the moves may be {} at most; narrow the range",
                                ManipulationQuery::kMaxChoices));
    }
    const Manipulator manipulator(query, search);
    future.run_to(query.first, search);
    std::optional<Manipulation> found = manipulator.with_no_press(future);
    for (size_t presses = 1; presses <= query.presses && !found; ++presses) {
        search.begin_stage(manipulator.plans(presses));
        found = manipulator.with_presses(future, presses, search.shard);
    }
    return found;
}

formats::Movie movie_with(Future future, const std::vector<Press>& presses, uint64_t end) {
    formats::Movie movie = future.recording->movie;
    const bool is_by_strobe = !future.recording->strobe_runs.empty();
    movie.held_after = future.recording->held;
    movie.resize(end);
    movie.held_after = {};
    for (uint64_t frame = future.frame(); frame < end; ++frame) {
        uint8_t buttons = 0;
        for (const Press& press : presses) buttons |= press.buttons_in(frame);
        Pads& pads = movie.frames[frame].pads;
        pads[0] |= buttons;
        if (!is_by_strobe) continue;
        future.step(buttons);
        pads = future.console.pads();
    }
    return movie;
}

bool reaches_goal(Console console, const formats::Movie& movie, const Expression& goal,
                  const Search& search) {
    Future replay(std::move(console), movie);
    replay.run_to(movie.frames.size(), search);
    return goal.evaluate(replay.console) != 0;
}

}  // namespace ringside::search
