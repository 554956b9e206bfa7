// A script's control flow: runs of lines without a branch, and the ways between them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside {

struct FlowGraph {
    struct Node {
        Position start{};
        std::string title{};
        std::vector<Position> lines{};  // empty for a place outside the script
        // In layers: every arrow leads to a later row, except those that close a loop.
        int row = 0;
    };
    struct Arrow {
        size_t from = 0;
        size_t to = 0;
        Edge::Kind kind = Edge::Kind::Next;
        std::string label{};  // "blocked", "75%"
    };

    std::vector<Node> nodes;  // the entry first
    std::vector<Arrow> arrows;
};

FlowGraph flow_graph(const Listing& listing, const Script& script);
// In Graphviz's language.
std::string dot_text(const Listing& listing, const FlowGraph& graph);

}  // namespace ringside
