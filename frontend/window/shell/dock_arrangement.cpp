// A dock's arrangement as text: `layout=Scripts;front=Patches;window=Cheats;Scripts=410 270 ...`.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/text.h"
#include "window/shell/dock.h"

namespace ringside::window {
namespace {

constexpr int kStoredPerShare = 100;

void collect_areas(auto& area, auto& areas) {
    areas.push_back(&area);
    for (auto& part : area.parts) collect_areas(part, areas);
}

void restore_shares(Layout& layout, const std::vector<std::string_view>& numbers) {
    std::vector<Area*> areas;
    collect_areas(layout.column, areas);
    if (numbers.size() != areas.size()) return;  // the layout has changed since
    for (size_t i = 0; i < areas.size(); ++i) {
        const int64_t stored = parse_number(numbers[i]).value_or(0);
        if (stored >= kStoredPerShare && stored <= 100 * kStoredPerShare) {
            areas[i]->share = float(stored) / kStoredPerShare;
        }
    }
}

}  // namespace

std::string Dock::arrangement() const {
    std::string line = fmt::format("layout={}", layout());
    for (const auto& [tile, name] : front_) {
        if (!name.empty()) line += ";front=" + name;
    }
    for (const std::string& name : floating_) line += ";window=" + name;
    for (const Layout& each : layouts_) {
        std::vector<const Area*> areas;
        collect_areas(each.column, areas);
        std::vector<long> shares(areas.size());
        std::ranges::transform(areas, shares.begin(), [](const Area* area) {
            return std::lround(area->share * kStoredPerShare);
        });
        line += fmt::format(";{}={}", each.name, fmt::join(shares, " "));
    }
    return line;
}

void Dock::restore_arrangement(std::string_view line) {
    for (std::string_view value : split(line, ';')) {
        const std::string_view key = take_until(value, '=');
        if (key == "layout") choose_layout(value);
        for (const auto& [entry, panel] : panels) {
            if (value == entry.former_name && !value.empty()) value = entry.name;
            if (key != "front" || entry.name != value) continue;
            for (const Tile tile : entry.tiles) front_[tile] = value;
        }
        if (key == "window") floating_.emplace(value);
        for (Layout& each : layouts_) {
            if (key == each.name) restore_shares(each, split(value, ' '));
        }
    }
}

}  // namespace ringside::window
