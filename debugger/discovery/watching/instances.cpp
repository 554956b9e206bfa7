#include "discovery/watching/instances.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace ringside::discovery {
namespace {

constexpr int kSampledFetches = 4000;
constexpr int kMaxInstances = 32;
constexpr int kOrderlyStep = 12;
constexpr uint16_t kInternalRam = 0x800;

// The streams that one key makes of the fetches.
struct Sorting {
    void add(uint8_t value, uint16_t address) {
        const auto end = values.begin() + count;
        const auto found = std::find(values.begin(), end, value);
        if (found == end && count++ == kMaxInstances) return;
        uint16_t& last = addresses[found - values.begin()];
        if (found != end && address != last) ++moves;
        if (found != end && address > last && address - last <= kOrderlyStep) ++orderly;
        if (value == address >> 8) ++as_page;
        *found = value;
        last = address;
    }
    bool has_too_many() const { return count > kMaxInstances; }

    InstanceKey key{};
    int count = 0;
    int moves = 0;
    int orderly = 0;
    int as_page = 0;  // how often it was the pointer's own high byte
    std::array<uint8_t, kMaxInstances> values{};
    std::array<uint16_t, kMaxInstances> addresses{};
};

struct Sortings {
    Sortings() {
        using enum InstanceKey::Kind;
        all = {{{None}}, {{X}}, {{Y}}};
        for (uint16_t cell = 0; cell < kInternalRam; ++cell) all.push_back({{Cell, cell}});
    }

    // Among 2,048 cells one may do a little better by luck, so the simpler key has a head start.
    const Sorting& best() const {
        const auto merit = [&](const Sorting& it) {
            if (it.key.kind == InstanceKey::Kind::None) return it.orderly * 1.08 + 3;
            if (it.key.kind != InstanceKey::Kind::Cell) return it.orderly * 1.06 + 2;
            return it.as_page * 10 > fetches * 9 ? 0 : it.orderly - it.count / 2.;
        };
        return *std::ranges::max_element(all, {}, merit);
    }

    std::vector<Sorting> all;
    int fetches = 0;
    uint16_t last_address = 0;
};

class InstanceFinder : public FetchWatcher {
public:
    explicit InstanceFinder(const std::vector<FetchLoop>& loops)
        : FetchWatcher(loops), by_loop(loops.size()) {}

    std::vector<Sortings> by_loop;

private:
    void on_fetch(const Console& console, size_t loop, const FetchSite& site) override {
        Sortings& sortings = by_loop[loop];
        if (sortings.fetches == kSampledFetches) return;
        const uint16_t address = site.address_read(console);
        if (std::exchange(sortings.last_address, address) == address) return;
        ++sortings.fetches;
        for (Sorting& sorting : sortings.all) sorting.add(sorting.key.value(console), address);
        std::erase_if(sortings.all, [](const Sorting& it) { return it.has_too_many(); });
    }
};

}  // namespace

void find_instances(const Playback& playback, std::vector<FetchLoop>& loops,
                    const Progress& progress) {
    if (loops.empty()) return;
    const auto finder = std::make_unique<InstanceFinder>(loops);
    playback.watch(*finder, progress);
    std::vector<FetchLoop> streams;
    for (size_t i = 0; i < loops.size(); ++i) {
        const Sorting& best = finder->by_loop[i].best();
        loops[i].instance = best.key;
        if (best.orderly >= (loops[i].strength >= FetchLoop::kRich ? 1 : 2) &&
            best.orderly * 4 >= best.moves)
            streams.push_back(loops[i]);
    }
    loops = std::move(streams);
}

}  // namespace ringside::discovery
