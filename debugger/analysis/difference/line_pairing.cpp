#include "analysis/difference/line_pairing.h"

#include <algorithm>
#include <set>

#include "analysis/difference/alignment.h"

namespace ringside::analysis {
namespace {

using LineOrder = std::vector<const scripts::Line*>;
using LinePairs = std::vector<std::pair<const scripts::Line*, const scripts::Line*>>;

LineOrder in_address_order(const scripts::Listing& listing, const scripts::Script& script) {
    LineOrder lines;
    lines.reserve(script.lines.size());
    for (const scripts::Position position : script.lines) lines.push_back(listing.find(position));
    return lines;
}

LineOrder in_flow_order(const scripts::Listing& listing, const scripts::Script& script) {
    LineOrder lines;
    std::set<scripts::Position> left(script.lines.begin(), script.lines.end());
    std::vector<scripts::Position> waiting(script.lines.rbegin(), script.lines.rend());
    waiting.push_back(script.start);
    while (!waiting.empty()) {
        const scripts::Position position = waiting.back();
        waiting.pop_back();
        if (left.erase(position) == 0) continue;
        lines.push_back(listing.find(position));
        for (const scripts::Edge& edge : lines.back()->edges) waiting.push_back(edge.to);
    }
    return lines;
}

template <typename Key>
std::vector<std::string> keys_of(const LineOrder& lines, Key key) {
    std::vector<std::string> keys;
    keys.reserve(lines.size());
    for (const scripts::Line* line : lines) keys.push_back(key(*line));
    return keys;
}

LinePairs pair_in_order(const LineOrder& a, const LineOrder& b) {
    const auto op = [](const scripts::Line& line) { return line.op(); };
    const std::vector<std::string> a_ops = keys_of(a, op);
    const std::vector<std::string> b_ops = keys_of(b, op);
    auto same = align(keys_of(a, shape_of), keys_of(b, shape_of));
    same.emplace_back(a.size(), b.size());
    LinePairs pairs;
    size_t i = 0;
    size_t j = 0;
    for (const auto& [next_i, next_j] : same) {
        for (const auto& [x, y] : align(std::span(a_ops).subspan(i, next_i - i),
                                        std::span(b_ops).subspan(j, next_j - j))) {
            pairs.emplace_back(a[i + x], b[j + y]);
        }
        if (next_i < a.size()) pairs.emplace_back(a[next_i], b[next_j]);
        i = next_i + 1;
        j = next_j + 1;
    }
    return pairs;
}

}  // namespace

std::string shape_of(const scripts::Line& line) {
    std::string shape;
    for (const scripts::Token& token : line.tokens) shape += token.target ? "@" : token.text;
    return shape;
}

// Moving part of a script upsets the order of addresses, and changing a branch upsets that of flow.
LinePairs pair_script_lines(const scripts::Listing& before, const scripts::Script& old,
                            const scripts::Listing& after, const scripts::Script& now) {
    LinePairs by_address =
        pair_in_order(in_address_order(before, old), in_address_order(after, now));
    LinePairs by_flow = pair_in_order(in_flow_order(before, old), in_flow_order(after, now));
    const auto score = [](const LinePairs& pairs) {
        return pairs.size() + std::count_if(pairs.begin(), pairs.end(), [](const auto& it) {
                   return shape_of(*it.first) == shape_of(*it.second);
               });
    };
    return std::move(score(by_flow) > score(by_address) ? by_flow : by_address);
}

}  // namespace ringside::analysis
