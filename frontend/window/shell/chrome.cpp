#include "window/shell/chrome.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

void draw_layout_switch(App& app) {
    const float margin = ImGui::GetStyle().ItemSpacing.x;
    float width = 0;
    for (const Layout& layout : app.dock.layouts()) width += text_size(layout.name).x + 2 * margin;
    const float start = ImGui::GetWindowWidth() - width - margin;
    if (start < ImGui::GetCursorPosX()) return;  // the View menu has them too
    ImGui::SetCursorPosX(start);
    ImGui::PushID("layouts");
    for (const Layout& layout : app.dock.layouts()) {
        const std::string name(layout.name);
        const bool is_current = name == app.dock.layout();
        ImGui::PushStyleColor(ImGuiCol_Text, is_current ? color::kText : color::kDim);
        if (ImGui::MenuItem(name.c_str(), nullptr, is_current)) app.dock.choose_layout(name);
        ImGui::PopStyleColor();
        probe::mark("layout " + name);
    }
    ImGui::PopID();
}

void draw_run_state(App& app) {
    const Player& player = app.player;
    if (player.rewinds) {
        badge("Rewinding", color::kAccent);
    } else if (!app.session().runner().is_running()) {
        badge("Paused", color::kCurrent);
    } else if (player.fast_forwards) {
        badge(fmt::format("Fast ×{}", app.settings.fast_forward_speed), color::kAccent);
    } else if (player.speed != 1) {
        badge(fmt::format("Speed {:.0f}%", player.speed * 100), color::kAccent);
    } else {
        badge("Running", color::kGood);
    }
}

// The keys that a newcomer needs, in whatever room is left.
void draw_key_hint(App& app) {
    const Bindings& keys = app.settings.keys[0];
    const Action* controls = app.actions.find("Tools/Controls…");
    if (!controls) return;
    const std::string hint = fmt::format("B: {}    A: {}    Start: {}    All keys: {}", keys[6],
                                         keys[7], keys[4], app.actions.shortcut(*controls));
    const float start = ImGui::GetWindowWidth() - text_size(hint).x - em(0.7F);
    if (start < ImGui::GetItemRectMax().x + em(2)) return;
    ImGui::SameLine(start);
    if (link(hint, color::kDim)) app.actions.request(controls->path);
}

void draw_status_bar(App& app) {
    const session::Session& session = app.session();
    app.actions.button("Game/Step back one frame", "|◀", em(2.2F));
    ImGui::SameLine(0, em(0.2F));
    app.actions.button("Game/Pause", session.runner().is_running() ? "▮▮" : "▶", em(2.8F));
    ImGui::SameLine(0, em(0.2F));
    app.actions.button("Game/Step one frame", "▶|", em(2.2F));
    ImGui::SameLine();
    draw_run_state(app);
    ImGui::SameLine();
    text(fmt::format("Frame {}", app.shown_frame(session.frame())));
    if (session.history().is_in_past()) {
        ImGui::SameLine();
        text(fmt::format("of {}", app.shown_frame(session.history().tree().current().end.frame)),
             color::kDim);
    }
    for (const auto& feature : app.features()) feature->draw_status();
    if (session.runner().halt() && !session.runner().halt()->text.empty()) {
        ImGui::SameLine(0, em());
        fitted_text(session.runner().halt()->text, color::kCurrent);
    }
    draw_key_hint(app);
}

// In full screen a lone game has the screen to itself, until the pointer goes to the top.
bool shows_bars(const App& app) {
    return !app.platform.is_full_screen() || app.dock.layout() != kPlayLayout ||
           ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
           (ImGui::IsMousePosValid() && ImGui::GetMousePos().y < em(2));
}

}  // namespace

void draw_chrome(App& app) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    close_menus_on_escape();
    const bool has_bars = shows_bars(app);
    const float gap = has_bars ? std::round(em(0.3F)) : 0;
    const float top = has_bars ? ImGui::GetFrameHeight() + gap / 2 : 0;
    const float bottom = screen.y - (has_bars ? ImGui::GetFrameHeight() + 2 * gap : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    if (has_bars && ImGui::BeginMainMenuBar()) {
        app.actions.draw_menus();
        draw_layout_switch(app);
        ImGui::EndMainMenuBar();
    }
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(screen);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("##dock", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    app.dock.draw({gap, std::floor(top)}, {screen.x - 2 * gap, bottom - std::floor(top)});
    if (has_bars) {
        ImGui::SetCursorScreenPos({gap, bottom + gap});
        draw_status_bar(app);
    } else if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    }
    ImGui::End();
    app.messages.draw({screen.x - em(), bottom - em(0.5F)});
}

void add_shell_actions(App& app) {
    app.actions.add({.path = "File/Quit",
                     .shortcut = "Ctrl+Q",
                     .run = [&app] { app.quit(); },
                     .starts_group = true});
    Dock& dock = app.dock;
    for (const Layout& layout : dock.layouts()) {
        app.actions.add({.path = fmt::format("View/{} layout", layout.name),
                         .shortcut = std::string(layout.shortcut),
                         .run = [&dock, name = layout.name] { dock.choose_layout(name); },
                         .checked = [&dock, name = layout.name] { return dock.layout() == name; },
                         .starts_group = layout.name == kPlayLayout});
    }
    app.actions.add(
        {.path = "View/Reset the layouts", .run = [&dock] { dock.reset_arrangement(); }});
    std::vector<std::string_view> names(dock.panels.size());
    std::ranges::transform(dock.panels, names.begin(), [](auto& open) { return open.entry.name; });
    std::ranges::sort(names);
    for (const std::string_view name : names) {
        app.actions.add({.path = fmt::format("View/Panels/{}", name),
                         .run = [&dock, name] { dock.show(name); },
                         .checked = [&dock, name] { return dock.is_showing(name); }});
    }
}

}  // namespace ringside::window
