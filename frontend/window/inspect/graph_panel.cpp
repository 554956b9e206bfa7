// The selected script's control flow, with conditions and odds on its arrows.
#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "debugger/analysis.h"
#include "debugger/platform.h"
#include "window/inspect/graph_layout.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/scripts/script_panes.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kGraphAction = "Debug/Graph/Show the selected script";
constexpr const char* kExportDotAction = "Debug/Graph/Export as DOT…";

class GraphPanel : public InspectorPanel, public ScriptLineAid {
public:
    GraphPanel(App& app, Inspector& inspector) : InspectorPanel(app, inspector) {
        inspector.panes().add_aid(*this);
        app.actions.add({.path = kGraphAction, .shortcut = "Ctrl+G", .run = [this] {
                             app_.dock.show(kGraphName);
                         }});
        app.actions.add({.path = kExportDotAction,
                         .shortcut = "Ctrl+Shift+G",
                         .run = [this] { export_dot(); },
                         .enabled = [this] { return inspector_.selected_script() != nullptr; }});
    }

    void draw_line_menu(const scripts::Line& /*line*/) override {
        if (ImGui::MenuItem("Show as a graph", inspector_.shortcut(kGraphAction))) {
            app_.actions.request(kGraphAction);
        }
    }

    void draw() override {
        const scripts::Script* script = inspector_.selected_script();
        if (!script) return placeholder("Click a line in a script pane to see its script's graph.");
        app_.actions.button(kExportDotAction, "Export DOT…");
        ImGui::SameLine();
        fitted_text(script->title, color::series(script->tier));

        const WithFont font(Font::Mono);
        const scripts::Listing& listing = session_.listing();
        const auto source = std::tuple(script->start, script->lines, listing.rom().get(), em());
        if (std::exchange(source_, source) != source) lay_out(listing, *script);
        ImGui::BeginChild("graph", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        const ImVec2 origin = ImGui::GetCursorScreenPos();
        ImGui::Dummy(layout_->size);
        for (size_t i = 0; i < graph_.arrows.size(); i++) draw_arrow(i, origin);
        for (size_t i = 0; i < graph_.nodes.size(); i++) draw_node(listing, i, origin);
        ImGui::EndChild();
    }

private:
    static constexpr float kWidestLineEms = 26;

    static std::string text_at(const scripts::Listing& listing, scripts::Position position) {
        const scripts::Line* line = listing.find(position);
        return line ? elided(line->text, em(kWidestLineEms)) : "";
    }

    void export_dot() {
        const scripts::Script& script = *inspector_.selected_script();
        const std::string dot = analysis::dot_text(
            session_.listing(), analysis::flow_graph(session_.listing(), script));
        app_.files.ask(
            {.title = "Export the graph",
             .extensions = {".dot", ".gv"},
             .then = [dot](const std::filesystem::path& path) { platform::write_file(path, dot); },
             .save_as = script.name + ".dot"});
    }

    void lay_out(const scripts::Listing& listing, const scripts::Script& script) {
        graph_ = analysis::flow_graph(listing, script);
        std::vector<ImVec2> sizes;
        for (const analysis::FlowGraph::Node& node : graph_.nodes) {
            float width = text_size(node.title).x;
            for (const scripts::Position position : node.lines) {
                width = std::max(width, text_size(text_at(listing, position)).x);
            }
            sizes.emplace_back(width + em(), em(node.lines.size() + 1.5F));
        }
        layout_.emplace(graph_, std::move(sizes));
        scrolled_to_.reset();
    }

    void draw_arrow(size_t index, ImVec2 origin) const {
        const analysis::FlowGraph::Arrow& arrow = graph_.arrows[index];
        const ImU32 ink = arrow.kind == scripts::Edge::Kind::Next ? color::kDim : color::kAccent;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const std::vector<ImVec2>& path = layout_->paths[index];
        for (size_t i = 1; i < path.size(); i++) {
            canvas.AddLine(origin + path[i - 1], origin + path[i], ink);
        }
        const ImVec2 tip = origin + path.back();
        canvas.AddTriangleFilled(tip, tip - ImVec2(em(0.3F), em(0.45F)),
                                 tip + ImVec2(em(0.3F), -em(0.45F)), ink);
        draw_text(origin + path.front() + ImVec2(em(0.3F), em(0.1F)), arrow.label, color::kNumber);
    }

    void draw_node(const scripts::Listing& listing, size_t index, ImVec2 origin) {
        const analysis::FlowGraph::Node& node = graph_.nodes[index];
        const auto [corner, size] = layout_->boxes[index];
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        ImVec2 at = origin + corner;
        if (!node.lines.empty()) canvas.AddRectFilled(at, at + size, color::kRaised, em(0.25F));
        canvas.AddRect(at, at + size, color::kLine, em(0.25F));
        at.y += em(0.25F);
        if (take_row(at, size.x)) inspector_.reveal(node.start);
        draw_text(at + ImVec2(em(0.5F), 0), node.title, color::kLabel);

        const scripts::Line* selected = inspector_.selected_line();
        for (const scripts::Position position : node.lines) {
            at.y += em();
            const bool is_selected = selected && selected->position == position;
            if (is_selected) light_row(position, at, size.x);
            if (!ImGui::IsRectVisible(at, at + ImVec2(size.x, em()))) continue;
            if (take_row(at, size.x)) inspector_.reveal(position);
            const bool has_run = session_.history().journal().runs_of(position) > 0;
            draw_text(at + ImVec2(em(0.5F), 0), text_at(listing, position),
                      has_run ? color::kText : color::kDim);
        }
    }

    static bool take_row(ImVec2 corner, float width) {
        const ImVec2 end = corner + ImVec2(width, em());
        if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(corner, end)) return false;
        ImGui::GetWindowDrawList()->AddRectFilled(corner, end, color::faded(color::kAccent, 0.2F));
        return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    }

    void light_row(scripts::Position position, ImVec2 corner, float width) {
        const ImVec2 end = corner + ImVec2(width, em());
        ImGui::GetWindowDrawList()->AddRectFilled(corner, end,
                                                  color::faded(color::kCurrent, 0.25F));
        if (std::exchange(scrolled_to_, position) == position ||
            ImGui::IsRectVisible(corner, end)) {
            return;
        }
        const ImVec2 inside = corner - ImGui::GetWindowPos();
        ImGui::SetScrollFromPosX(inside.x + width / 2);
        ImGui::SetScrollFromPosY(inside.y);
    }

    std::tuple<scripts::Position, std::vector<scripts::Position>, const Rom*, float>
        source_;  // of the graph
    analysis::FlowGraph graph_;
    std::optional<GraphLayout> layout_;
    std::optional<scripts::Position> scrolled_to_;
};

}  // namespace

std::unique_ptr<Panel> make_graph_panel(App& app, Inspector& inspector) {
    return std::make_unique<GraphPanel>(app, inspector);
}

}  // namespace ringside::window
