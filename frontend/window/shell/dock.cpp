#include "window/shell/dock.h"

#include <algorithm>
#include <cmath>

#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

float divider_width() { return std::round(em(0.3F)); }

bool holds(const Area& area, Tile tile) {
    return area.tile == tile ||
           std::ranges::any_of(area.parts, [&](const Area& part) { return holds(part, tile); });
}

// Lets the user move share between two neighbours.
void drag_divider(Area& before, Area& after, bool is_row, ImVec2 corner, ImVec2 size,
                  float share_per_pixel) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::PushID(&after);
    ImGui::InvisibleButton("divider", size);
    ImGui::PopID();
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(is_row ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, color::kAccent);
    if (!ImGui::IsItemActive()) return;
    const ImVec2 offset = ImGui::GetMousePos() - (corner + size * 0.5F);
    const float both = before.share + after.share;
    const float least = std::min(em(4) * share_per_pixel, both / 2);
    const float moved = (is_row ? offset.x : offset.y) * share_per_pixel;
    before.share = std::clamp(before.share + moved, least, both - least);
    after.share = both - before.share;
}

// True if it was clicked.
bool draw_tab(std::string_view name, bool is_front, float margin) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(text_size(name).x + 2 * margin, ImGui::GetFrameHeight() + em(0.2F));
    const bool clicked = ImGui::InvisibleButton(std::string(name).c_str(), size);
    const bool is_lit = is_front || ImGui::IsItemHovered();
    draw_text(corner + (size - text_size(name)) * 0.5F, name, is_lit ? color::kText : color::kDim);
    if (is_front) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2(margin, size.y - em(0.13F)),
                                                  corner + size - ImVec2(margin, 0),
                                                  color::kAccent);
    }
    return clicked;
}

}  // namespace

void Dock::choose_layout(std::string_view name) {
    const auto found = std::ranges::find(layouts_, name, &Layout::name);
    if (found != layouts_.end()) current_ = found - layouts_.begin();
    enlarged_.reset();
}

void Dock::show(std::string_view panel) {
    for (const auto& [entry, open] : panels) {
        if (entry.name != panel) continue;
        for (const Tile tile : entry.tiles) {
            if (floating_.contains(panel) || !holds(layouts_[current_].column, tile)) continue;
            front_[tile] = panel;
            if (enlarged_ != tile) enlarged_.reset();
            return;
        }
        floating_.emplace(panel);
        to_raise_ = panel;
    }
}

void Dock::toggle_window(std::string_view panel) {
    if (floating_.erase(std::string(panel)) == 0) show(panel);
}

void Dock::reset_arrangement() {
    layouts_ = ready_layouts();
    front_.clear();
    floating_.clear();
    enlarged_.reset();
}

std::vector<const Dock::OpenPanel*> Dock::tabs_of(Tile tile) const {
    std::vector<const OpenPanel*> tabs;
    for (const OpenPanel& open : panels) {
        const bool belongs = std::ranges::count(open.entry.tiles, tile) > 0;
        if (belongs && !floating_.contains(open.entry.name)) tabs.push_back(&open);
    }
    return tabs;
}

bool Dock::is_empty(const Area& area) const {
    if (area.tile) return tabs_of(*area.tile).empty();
    return std::ranges::all_of(area.parts, [&](const Area& part) { return is_empty(part); });
}

void Dock::draw(ImVec2 corner, ImVec2 size) {
    showing_.clear();
    if (enlarged_ && !tabs_of(*enlarged_).empty()) {
        draw_tile(*enlarged_, corner, size);
    } else {
        draw_area(layouts_[current_].column, false, corner, size);
    }
    draw_floating();
}

void Dock::draw_area(Area& area, bool is_row, ImVec2 corner, ImVec2 size) {
    if (area.tile) return draw_tile(*area.tile, corner, size);
    std::vector<Area*> parts;
    float shares = 0;
    for (Area& part : area.parts) {
        if (is_empty(part)) continue;
        parts.push_back(&part);
        shares += part.share;
    }
    const auto along = [&](float length) { return is_row ? ImVec2(length, 0) : ImVec2(0, length); };
    const ImVec2 across = is_row ? ImVec2(0, size.y) : ImVec2(size.x, 0);
    const float room = (is_row ? size.x : size.y) - divider_width() * float(parts.size() - 1);
    float left = room;
    for (size_t i = 0; i < parts.size(); ++i) {
        const bool is_last = i + 1 == parts.size();
        const float length = is_last ? left : std::floor(room * parts[i]->share / shares);
        draw_area(*parts[i], !is_row, corner, across + along(length));
        if (is_last) break;
        drag_divider(*parts[i], *parts[i + 1], is_row, corner + along(length),
                     across + along(divider_width()), shares / room);
        corner = corner + along(length + divider_width());
        left -= length;
    }
}

void Dock::draw_tile(Tile tile, ImVec2 corner, ImVec2 size) {
    constexpr auto kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, color::kPanel, em(0.3F));
    ImGui::SetCursorScreenPos(corner);
    ImGui::PushID(static_cast<int>(tile));
    if (ImGui::BeginChild("tile", size, false, kFixed)) {
        // The game, the script panes and the timeline say what they are without a tab.
        const auto tabs = tabs_of(tile);
        const bool is_bare = tile == Tile::Game || tile == Tile::ScriptsListings ||
                             tile == Tile::ScriptsTimeline || tile == Tile::WhatIfTimeline;
        const OpenPanel& front = is_bare && tabs.size() == 1 ? *tabs.front() : draw_tabs(tile);
        const std::string name(front.entry.name);
        if (tile == Tile::Game || begin_padded_child(name.c_str(), {0, 0})) draw_panel(front);
        if (tile != Tile::Game) ImGui::EndChild();
    }
    ImGui::EndChild();
    ImGui::PopID();
}

const Dock::OpenPanel& Dock::draw_tabs(Tile tile) {
    const auto tabs = tabs_of(tile);
    const OpenPanel* front = tabs.front();
    float spare = ImGui::GetContentRegionAvail().x;
    for (const OpenPanel* tab : tabs) {
        if (tab->entry.name == front_[tile]) front = tab;
        spare -= text_size(tab->entry.name).x;
    }
    // Tabs close up before they wrap.
    const float margin =
        std::floor(std::clamp(spare / float(2 * tabs.size()), em(0.35F), em(0.6F)));
    for (const OpenPanel* tab : tabs) {
        const std::string_view name = tab->entry.name;
        if (tab != tabs.front()) {
            ImGui::SameLine(0, 0);
            if (ImGui::GetContentRegionAvail().x < text_size(name).x + margin) ImGui::NewLine();
        }
        if (draw_tab(name, tab == front, margin)) front_[tile] = name;
        draw_tab_menu(tile, *tab);
    }
    const ImVec2 rule(ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y);
    ImGui::GetWindowDrawList()->AddLine(rule, rule + ImVec2(ImGui::GetWindowWidth(), 0),
                                        color::kRaised);
    ImGui::SetCursorScreenPos(rule + ImVec2(0, 1));
    return *front;
}

void Dock::draw_tab_menu(Tile tile, const OpenPanel& tab) {
    bool toggles_size =
        ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (ImGui::BeginPopupContextItem()) {
        toggles_size = ImGui::MenuItem("Fill the window", "Double click", enlarged_ == tile);
        if (ImGui::MenuItem("Open as a window")) floating_.emplace(tab.entry.name);
        ImGui::EndPopup();
    }
    if (!toggles_size) return;
    front_[tile] = tab.entry.name;
    enlarged_ = enlarged_ == tile ? std::nullopt : std::optional(tile);
}

void Dock::draw_floating() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    for (const OpenPanel& open : panels) {
        const std::string name(open.entry.name);
        if (!floating_.contains(name)) continue;
        ImGui::SetNextWindowSize({std::min(em(44), screen.x), std::min(em(32), screen.y - em(4))},
                                 ImGuiCond_FirstUseEver);
        ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_FirstUseEver, {0.5F, 0.5F});
        if (to_raise_ == name) ImGui::SetNextWindowFocus();
        bool stays = true;
        if (ImGui::Begin(name.c_str(), &stays, ImGuiWindowFlags_NoCollapse)) draw_panel(open);
        ImGui::End();
        if (!stays) floating_.erase(name);
    }
    to_raise_.clear();
}

void Dock::draw_panel(const OpenPanel& open) {
    showing_.insert(open.entry.name);
    const ImVec2 corner = ImGui::GetWindowPos();
    probe::mark("panel " + std::string(open.entry.name), corner, corner + ImGui::GetWindowSize());
    messages_.attempt([&] { unwinding_imgui([&] { open.panel->draw(); }); });
}

}  // namespace ringside::window
