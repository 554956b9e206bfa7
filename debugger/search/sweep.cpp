#include "search/sweep.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

namespace ringside::search {
namespace {

// Trials of one move on neighbouring frames, which are the likeliest to merge. One thread runs
// them side by side.
using Batch = std::vector<size_t>;

std::vector<Batch> batches_of(std::span<const Trial> trials, unsigned jobs) {
    // Small enough that every thread gets several, and that all finish at about the same time.
    const uint64_t frames = std::clamp<uint64_t>(trials.size() / (16 * jobs), 1, 16);
    std::vector<Batch> batches;
    std::map<const formats::ButtonSequence*, size_t> open;
    for (size_t i = 0; i < trials.size(); ++i) {
        const auto [entry, is_new] = open.try_emplace(trials[i].press.move);
        if (is_new || batches[entry->second].size() == frames) {
            entry->second = batches.size();
            batches.emplace_back();
        }
        batches[entry->second].push_back(i);
    }
    return batches;
}

bool have_same_state(Console& a, Console& b) {
    return a.cycle() == b.cycle() && std::ranges::equal(a.ram(), b.ram()) &&
           a.save_state() == b.save_state();
}

class BatchRun {
public:
    BatchRun(std::span<const Trial> trials, const Judge& judge, Search& search)
        : trials_(trials), judge_(judge), search_(search) {}

    uint64_t run(Future untouched, std::span<const size_t> waiting) {
        uint64_t frames_run = 0;
        while (!waiting.empty() || !forks_.empty()) {
            search_.throw_if_cancelled();
            while (!waiting.empty() && trials_[waiting[0]].press.frame == untouched.frame()) {
                forks_.push_back({untouched, {waiting[0]}});
                waiting = waiting.subspan(1);
            }
            if (!waiting.empty()) untouched.step();
            for (Fork& fork : forks_) step(fork);
            frames_run += forks_.size();
            merge();
            std::erase_if(forks_, [](const Fork& fork) { return fork.trials.empty(); });
        }
        return frames_run;
    }

private:
    struct Fork {
        Future future;
        std::vector<size_t> trials;  // several only once their presses are over
    };

    void step(Fork& fork) {
        Future& future = fork.future;
        future.step(trials_[fork.trials[0]].press.buttons_in(future.frame()));
        const bool is_decided = judge_.is_decided && judge_.is_decided(future.console);
        search_.advance(std::erase_if(fork.trials, [&](size_t trial) {
            if (judge_.is_wanted && !judge_.is_wanted(trial)) return true;
            if (!is_decided && future.frame() < trials_[trial].end) return false;
            judge_.finish(trial, future.console);
            return true;
        }));
    }

    bool has_let_go(const Fork& fork) const {
        return !fork.trials.empty() && fork.future.frame() >= trials_[fork.trials[0]].press.end();
    }

    void merge() {
        for (auto fork = forks_.begin(); fork != forks_.end(); ++fork) {
            if (!has_let_go(*fork)) continue;
            const auto twin = std::find_if(forks_.begin(), fork, [&](Fork& other) {
                return has_let_go(other) &&
                       have_same_state(other.future.console, fork->future.console);
            });
            if (twin == fork) continue;
            twin->trials.insert(twin->trials.end(), fork->trials.begin(), fork->trials.end());
            fork->trials.clear();
        }
    }

    std::span<const Trial> trials_;
    const Judge& judge_;
    Search& search_;
    std::vector<Fork> forks_;
};

}  // namespace

uint64_t sweep(Future& future, std::span<const Trial> trials, const Judge& judge, Search& search) {
    const std::vector<Batch> batches = batches_of(trials, search.jobs);
    std::mutex future_lock;
    size_t next = 0;
    std::atomic<uint64_t> frames_run = 0;
    search.for_each(batches.size(), [&](size_t /*turn*/) {
        // Batches are taken under the lock, so the shared future only ever moves forwards.
        std::unique_lock lock(future_lock);
        const Batch& batch = batches[next++];
        if (judge.is_wanted && std::ranges::none_of(batch, judge.is_wanted)) return;
        future.run_to(trials[batch[0]].press.frame, search);
        Future start = future;
        lock.unlock();
        frames_run += BatchRun(trials, judge, search).run(std::move(start), batch);
    });
    return frames_run;
}

}  // namespace ringside::search
