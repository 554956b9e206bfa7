// A set of positions, held as spans that neither overlap nor touch.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "scripts/profile/layout.h"

namespace ringside::scripts::assembly {

inline Span span_between(Position start, Position end) { return {start, end.value - start.value}; }

class SpanSet {
public:
    void add(Span span) {
        if (span.size == 0) return;
        remove(span);
        Position end = span.end();
        if (const auto after = ends_.extract(end)) end = after.mapped();
        const auto next = ends_.lower_bound(span.start);
        const bool joins = next != ends_.begin() && std::prev(next)->second == span.start;
        ends_[joins ? std::prev(next)->first : span.start] = end;
    }

    void remove(Span span) {
        if (span.size == 0) return;
        auto it = ends_.upper_bound(span.start);
        if (it != ends_.begin() && std::prev(it)->second > span.start) --it;
        while (it != ends_.end() && it->first < span.end()) {
            const auto [start, end] = *it;
            it = ends_.erase(it);
            if (start < span.start) ends_[start] = span.start;
            if (end > span.end()) ends_[span.end()] = end;
        }
    }

    bool contains(Span span) const {
        const auto after = ends_.upper_bound(span.start);
        return after != ends_.begin() && std::prev(after)->second >= span.end();
    }

    // The parts of the set that lie in `bounds`.
    std::vector<Span> within(Span bounds) const {
        std::vector<Span> parts;
        auto it = ends_.upper_bound(bounds.start);
        if (it != ends_.begin() && std::prev(it)->second > bounds.start) --it;
        for (; it != ends_.end() && it->first < bounds.end(); ++it) {
            parts.push_back(span_between(std::max(it->first, bounds.start),
                                         std::min(it->second, bounds.end())));
        }
        return parts;
    }

private:
    std::map<Position, Position> ends_;  // by start
};

}  // namespace ringside::scripts::assembly
