#include "discovery/watching/fetch_loop.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace ringside::discovery {
namespace {

constexpr size_t kMaxLoops = 48;

// One shared branch may be a routine that an operand goes through too.
bool share_dispatch(const SiteRecord& a, const SiteRecord& b) {
    if (!a.site.reads_like(b.site)) return false;
    if (a.first_points.commonest() == b.first_points.commonest()) return true;
    int shared = 0;
    for (const auto& [point, times] : a.points) {
        if (b.points[point] != 0) shared += point.is_table ? 2 : 1;
    }
    return shared >= 2;
}

// For each site, the number of the first site of its group.
std::vector<size_t> group_sites(const std::vector<SiteRecord>& sites) {
    std::vector<size_t> group(sites.size());
    std::iota(group.begin(), group.end(), 0);
    for (size_t a = 0; a < sites.size(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            if (group[a] == group[b] || !share_dispatch(sites[a], sites[b])) continue;
            const auto [kept, dropped] = std::minmax({group[a], group[b]});
            std::replace(group.begin(), group.end(), dropped, kept);
        }
    }
    return group;
}

// Where two sites read one opcode, only one may count: the second if the first merely looks ahead.
bool is_redundant(const SiteRecord& site, const SiteRecord& other) {
    const auto only_looks_ahead = [](const SiteRecord& first, const SiteRecord& second) {
        return second.reads * 50 > first.read_again_by[second.site.read.address] &&

               second.points.size() * 2 >= first.points.size();
    };
    const uint64_t before = site.read_again_by[other.site.read.address];
    const uint64_t after = other.read_again_by[site.site.read.address];
    if (before > after) return before * 10 > site.reads && only_looks_ahead(site, other);
    return after > before && after > site.reads * 4 && !only_looks_ahead(other, site);
}

struct Group {
    std::vector<const SiteRecord*> members;
    Tally<size_t> follows;
    FetchLoop loop;
    std::bitset<256> values;
    bool is_head = false;
};

void sum_up(Group& group) {
    std::set<DecisionPoint> branches;
    std::set<uint16_t> targets;
    std::ranges::stable_sort(group.members, std::greater(), &SiteRecord::reads);
    for (const SiteRecord* member : group.members) {
        for (const auto& [point, times] : member->points) branches.insert(point);
        for (const auto& [target, times] : member->jump_targets) targets.insert(target);
        group.values |= member->values;
        group.loop.reads += member->reads;
        group.loop.first_reads += member->first_reads;
        group.loop.clues.add_all(member->clues);
        const bool is_left_out = std::ranges::any_of(
            group.members, [&](const SiteRecord* other) { return is_redundant(*member, *other); });
        if (!is_left_out) group.loop.sites.push_back(member->site);
    }
    group.loop.strength = branches.size() + targets.size();
}

// The groups that it follows more often than by chance.
std::vector<size_t> predecessors(const Group& group) {
    uint64_t total = 0;
    for (const auto& [other, times] : group.follows) total += times;
    std::vector<size_t> result;
    for (const auto& [other, times] : group.follows) {
        if (times * 30 >= total) result.push_back(other);
    }
    return result;
}

bool is_on_loop(const std::map<size_t, Group>& groups, size_t start) {
    std::set<size_t> visited;
    for (std::vector<size_t> pending{start}; !pending.empty();) {
        const size_t number = pending.back();
        pending.pop_back();
        for (const size_t before : predecessors(groups.at(number))) {
            if (before == start) return true;
            if (!groups.at(before).is_head && visited.insert(before).second)
                pending.push_back(before);
        }
    }
    return false;
}

}  // namespace

std::vector<FetchLoop> find_fetch_loops(const Survey& survey) {
    const std::vector<size_t> group_of = group_sites(survey.sites);
    std::map<size_t, Group> groups;
    for (size_t i = 0; i < survey.sites.size(); ++i) {
        Group& group = groups[group_of[i]];
        group.members.push_back(&survey.sites[i]);
        for (const auto& [site, times] : survey.sites[i].follows) {
            group.follows.add(group_of[site], times);
        }
    }
    std::vector<size_t> order;
    for (auto& [number, group] : groups) {
        sum_up(group);
        group.is_head = std::ranges::count(predecessors(group), number) != 0;
        order.push_back(number);
    }
    std::ranges::stable_sort(order, std::greater(), [&](size_t number) {
        return std::pair(groups[number].loop.strength, groups[number].loop.reads);
    });
    std::vector<FetchLoop> loops;
    for (const size_t number : order) {
        Group& group = groups[number];
        // A short run may never go round. A rich dispatch is no operand of a loop with a single
        // test.
        const auto is_interpreter = [&](size_t other) {
            return groups[other].is_head && groups[other].loop.strength > 1;
        };
        const bool stands_alone = group.loop.strength >= FetchLoop::kRich &&
                                  std::ranges::none_of(predecessors(group), is_interpreter);
        group.is_head = group.is_head || stands_alone || is_on_loop(groups, number);
        const bool is_kept = group.is_head && group.values.count() > 1 && !group.loop.sites.empty();
        if (is_kept && loops.size() < kMaxLoops) loops.push_back(group.loop);
    }
    return loops;
}

uint8_t InstanceKey::value(const Console& console) const {
    if (kind == Kind::None) return 0;
    if (kind == Kind::Cell) return console.peek(cell);
    return kind == Kind::X ? console.registers().x : console.registers().y;
}

const FetchSite* FetchLoop::site_reached(const Console& console, uint16_t address) const {
    const auto found = std::ranges::find_if(
        sites, [&](const FetchSite& site) { return site.is_reached(console, address); });
    return found == sites.end() ? nullptr : &*found;
}

FetchWatcher::FetchWatcher(const std::vector<FetchLoop>& loops) : loops_(loops) {
    for (size_t i = 0; i < loops.size(); ++i) {
        std::set<uint16_t> addresses;
        for (const FetchSite& site : loops[i].sites) addresses.insert(site.read.address);
        for (const uint16_t address : addresses) {
            set_trap(Trap::Execute, address);
            loops_by_address_.emplace(address, i);
        }
    }
}

void FetchWatcher::on_execute(const Console& console, uint16_t address) {
    for (auto [it, end] = loops_by_address_.equal_range(address); it != end; ++it) {
        const FetchSite* site = loops_[it->second].site_reached(console, address);
        if (site) on_fetch(console, it->second, *site);
    }
}

}  // namespace ringside::discovery
