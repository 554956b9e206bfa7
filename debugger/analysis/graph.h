// A script's control flow: runs of lines without a branch, and the ways between them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside::analysis {

struct FlowGraph {
    struct Node {
        scripts::Position start{};
        std::string title{};
        std::vector<scripts::Position> lines{};  // empty for a place outside the script
        // In layers: every arrow leads to a later row, except those that close a loop.
        int row = 0;
    };
    struct Arrow {
        size_t from = 0;
        size_t to = 0;
        scripts::Edge::Kind kind = scripts::Edge::Kind::Next;
        std::string label{};  // "blocked", "75%"
    };

    std::vector<Node> nodes;  // the entry first
    std::vector<Arrow> arrows;
};

FlowGraph flow_graph(const scripts::Listing& listing, const scripts::Script& script);
// In Graphviz's language.
std::string dot_text(const scripts::Listing& listing, const FlowGraph& graph);

}  // namespace ringside::analysis
