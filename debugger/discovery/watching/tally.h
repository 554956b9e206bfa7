// Counts how often each thing happens, in bounded memory however long the run.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace ringside::discovery {

// Once it holds `Limit` different things, it ignores new ones.
template <class Thing, size_t Limit = 256>
class Tally {
public:
    void add(const Thing& thing, uint64_t times = 1) {
        if (const auto found = counts_.find(thing); found != counts_.end()) {
            found->second += times;
        } else if (counts_.size() < Limit) {
            counts_.emplace(thing, times);
        }
    }
    void add_all(const Tally& other) {
        for (const auto& [thing, times] : other) add(thing, times);
    }

    uint64_t operator[](const Thing& thing) const {
        const auto found = counts_.find(thing);
        return found == counts_.end() ? 0 : found->second;
    }
    // The most frequent first.
    std::vector<Thing> ranked(size_t at_most = Limit) const {
        std::vector<Thing> things;
        things.reserve(size());
        for (const auto& [thing, times] : counts_) things.push_back(thing);
        std::stable_sort(things.begin(), things.end(),
                         [&](const Thing& a, const Thing& b) { return (*this)[a] > (*this)[b]; });
        if (things.size() > at_most) things.erase(things.begin() + at_most, things.end());
        return things;
    }
    std::optional<Thing> commonest() const {
        return counts_.empty() ? std::nullopt : std::optional(ranked(1).front());
    }
    size_t size() const { return counts_.size(); }
    auto begin() const { return counts_.begin(); }
    auto end() const { return counts_.end(); }

private:
    std::map<Thing, uint64_t> counts_;
};

}  // namespace ringside::discovery
