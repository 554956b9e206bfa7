// Where the boxes and arrows of a flow graph go, in the current font.
#pragma once

#include <imgui.h>

#include <vector>

#include "debugger/analysis.h"

namespace ringside::window {

struct GraphLayout {
    struct Box {
        ImVec2 corner{};
        ImVec2 size{};
    };

    // Boxes lie in rows. An arrow to the next row goes straight there, a longer one goes down the
    // right side, and a loop goes up the left.
    GraphLayout(const analysis::FlowGraph& graph, std::vector<ImVec2> box_sizes);

    std::vector<Box> boxes;                  // by node
    std::vector<std::vector<ImVec2>> paths;  // by arrow, whose label goes beside the first point
    ImVec2 size;
};

}  // namespace ringside::window
