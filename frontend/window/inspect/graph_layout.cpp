#include "window/inspect/graph_layout.h"

#include <algorithm>
#include <map>

#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr float kTrackEms = 0.35F;  // between arrows that run side by side

struct GraphRow {
    float top = 0;
    float width = 0;
    float height = 0;
    int exits = 0;
    int routed_left = 0;
    int routed_right = 0;
};

float exit_width(const analysis::FlowGraph::Arrow& arrow) {
    return text_size(arrow.label).x + em(1);
}

}  // namespace

GraphLayout::GraphLayout(const analysis::FlowGraph& graph, std::vector<ImVec2> box_sizes) {
    const auto row_of = [&](size_t node) { return graph.nodes[node].row; };
    std::map<int, GraphRow> rows;
    std::vector<float> exits_width(graph.nodes.size());
    int loops = 0;
    for (const analysis::FlowGraph::Arrow& arrow : graph.arrows) {
        exits_width[arrow.from] += exit_width(arrow);
        rows[row_of(arrow.from)].exits++;
        loops += row_of(arrow.to) <= row_of(arrow.from);
    }

    float left = em(0.5F + kTrackEms * loops);
    float right = left;
    for (size_t node = 0; node < graph.nodes.size(); node++) {
        GraphRow& row = rows[row_of(node)];
        const ImVec2 box(std::max(box_sizes[node].x, exits_width[node] + em()), box_sizes[node].y);
        boxes.push_back({{left + row.width, 0}, box});
        right = std::max(right, left + row.width + box.x);
        row.width += box.x + em(1.5F);
        row.height = std::max(row.height, box.y);
    }
    size.y = em(1.2F);
    for (auto& [number, row] : rows) {
        row.top = size.y;
        size.y += row.height + em(2 + kTrackEms * row.exits);
    }
    for (size_t node = 0; node < boxes.size(); node++)
        boxes[node].corner.y = rows[row_of(node)].top;

    std::vector<float> exits_taken(graph.nodes.size());
    for (const analysis::FlowGraph::Arrow& arrow : graph.arrows) {
        const Box& from = boxes[arrow.from];
        GraphRow& row = rows[row_of(arrow.from)];
        const ImVec2 start = from.corner + ImVec2(em() + exits_taken[arrow.from], from.size.y);
        const ImVec2 end = boxes[arrow.to].corner + ImVec2(em(), 0);
        exits_taken[arrow.from] += exit_width(arrow);
        const int rows_down = row_of(arrow.to) - row_of(arrow.from);
        // In this order, the arrows of a fan do not cross.
        const bool goes_right = rows_down > 1 || (rows_down == 1 && end.x > start.x);
        const int track = goes_right ? row.exits - ++row.routed_right : row.routed_left++;
        const float below = row.top + row.height + em(1.3F + kTrackEms * track);
        const float above = end.y - em(0.7F);
        if (rows_down == 1) {
            paths.push_back({start, {start.x, below}, {end.x, below}, end});
            continue;
        }
        const float side = goes_right ? right += em(kTrackEms) : left -= em(kTrackEms);
        paths.push_back(
            {start, {start.x, below}, {side, below}, {side, above}, {end.x, above}, end});
    }
    size.x = right + em(0.5F);
}

}  // namespace ringside::window
