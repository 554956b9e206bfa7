#include "analysis/graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "text/text.h"

namespace ringside::analysis {
namespace {

// Starting another script shows in the line itself, unless chance decides which.
std::vector<const scripts::Edge*> drawn_edges(const scripts::Line& line) {
    std::vector<const scripts::Edge*> edges;
    for (const scripts::Edge& edge : line.edges) {
        const bool is_aside =
            edge.kind == scripts::Edge::Kind::Start || edge.kind == scripts::Edge::Kind::Install;
        if (!is_aside || edge.chance) edges.push_back(&edge);
    }
    return edges;
}

std::string edge_label(const scripts::Edge& edge) {
    std::string label = edge.condition;
    if (edge.kind == scripts::Edge::Kind::Call && label.empty()) label = "call";
    if (!edge.chance) return label;
    return fmt::format("{}{}{:.4g}%", label, label.empty() ? "" : ", ", *edge.chance * 100);
}

class GraphBuilder {
public:
    GraphBuilder(const scripts::Listing& listing, const scripts::Script& script)
        : listing_(listing), inside_(script.lines.begin(), script.lines.end()) {
        find_joins(script);
        node_at(script.start);
        for (size_t node = 0; node < graph_.nodes.size(); node++) fill(node);
    }

    FlowGraph take() { return std::move(graph_); }

private:
    const scripts::Line* line_inside(scripts::Position position) const {
        return inside_.contains(position) ? listing_.find(position) : nullptr;
    }

    void find_joins(const scripts::Script& script) {
        joins_.insert(script.start);
        for (const scripts::Position position : script.lines) {
            const scripts::Line* line = listing_.find(position);
            if (!line) continue;
            for (const scripts::Edge* edge : drawn_edges(*line)) {
                if (edge->kind != scripts::Edge::Kind::Next) joins_.insert(edge->to);
            }
        }
    }

    size_t node_at(scripts::Position position) {
        const auto [found, is_new] = nodes_.try_emplace(position, graph_.nodes.size());
        if (is_new) graph_.nodes.push_back({position, title_of(position)});
        return found->second;
    }

    std::string title_of(scripts::Position position) const {
        const scripts::Script* script = listing_.script_of(position, position);
        if (script && script->start == position) return script->title;
        const scripts::Line* line = listing_.find(position);
        return line && !line->label.empty() ? line->label
                                            : listing_.profile().layout.text(position);
    }

    void fill(size_t node) {
        for (const scripts::Line* line = line_inside(graph_.nodes[node].start); line;) {
            graph_.nodes[node].lines.push_back(line->position);
            const std::vector<const scripts::Edge*> edges = drawn_edges(*line);
            const bool runs_on = edges.size() == 1 && edges[0]->kind == scripts::Edge::Kind::Next &&
                                 !joins_.contains(edges[0]->to);
            line = runs_on ? line_inside(edges[0]->to) : nullptr;
            if (line) continue;
            for (const scripts::Edge* edge : edges) {
                graph_.arrows.push_back({node, node_at(edge->to), edge->kind, edge_label(*edge)});
            }
        }
    }

    const scripts::Listing& listing_;
    std::set<scripts::Position> inside_;
    std::set<scripts::Position> joins_;
    std::map<scripts::Position, size_t> nodes_;
    FlowGraph graph_;
};

// Depth first from the entry; each node comes after all that it leads to, loops aside.
std::vector<size_t> post_order(const std::vector<std::vector<size_t>>& successors) {
    std::vector<size_t> order;
    std::vector<bool> seen(successors.size());
    std::vector<std::pair<size_t, size_t>> path{{0, 0}};  // a node, and its next successor
    seen[0] = true;
    while (!path.empty()) {
        auto& [node, next] = path.back();
        if (next == successors[node].size()) {
            order.push_back(node);
            path.pop_back();
        } else if (const size_t successor = successors[node][next++]; !seen[successor]) {
            seen[successor] = true;
            path.emplace_back(successor, 0);
        }
    }
    return order;
}

void assign_rows(FlowGraph& graph) {
    std::vector<std::vector<size_t>> successors(graph.nodes.size());
    for (const FlowGraph::Arrow& arrow : graph.arrows) successors[arrow.from].push_back(arrow.to);
    std::vector<size_t> order = post_order(successors);
    std::ranges::reverse(order);
    std::vector<bool> placed(graph.nodes.size());
    for (const size_t node : order) {
        placed[node] = true;
        for (const size_t next : successors[node]) {
            int& row = graph.nodes[next].row;
            if (!placed[next]) row = std::max(row, graph.nodes[node].row + 1);
        }
    }
}

std::string dot_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (c == '"' || c == '\\') escaped += '\\';
        c == '&' ? escaped += "&amp;" : escaped += c;
    }
    return escaped;
}

}  // namespace

FlowGraph flow_graph(const scripts::Listing& listing, const scripts::Script& script) {
    FlowGraph graph = GraphBuilder(listing, script).take();
    assign_rows(graph);
    return graph;
}

std::string dot_text(const scripts::Listing& listing, const FlowGraph& graph) {
    std::string dot = fmt::format("digraph \"{}\" {{\n  node [shape=box, fontname=monospace];\n",
                                  dot_escaped(graph.nodes.front().title));
    for (size_t i = 0; i < graph.nodes.size(); i++) {
        const FlowGraph::Node& node = graph.nodes[i];
        std::string label = dot_escaped(node.title) + "\\l";
        for (const scripts::Position position : node.lines) {
            label += fmt::format("{}  {}\\l", listing.profile().layout.text(position),
                                 dot_escaped(listing.find(position)->text));
        }
        dot += fmt::format("  n{} [label=\"{}\"{}];\n", i, label,
                           node.lines.empty() ? ", style=dashed" : "");
    }
    for (const FlowGraph::Arrow& arrow : graph.arrows) {
        dot += fmt::format("  n{} -> n{} [label=\"{}\"];\n", arrow.from, arrow.to,
                           dot_escaped(arrow.label));
    }
    return dot + "}\n";
}

}  // namespace ringside::analysis
