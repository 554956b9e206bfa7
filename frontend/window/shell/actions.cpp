#include "window/shell/actions.h"

#include <imgui.h>

#include <algorithm>
#include <set>
#include <utility>

#include "debugger/text.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

std::string menu_path(std::string_view menu, std::string_view entry) {
    std::string label = printable(entry);
    std::ranges::replace(label, '/', '|');
    return std::string(menu) + '/' + label;
}

void Actions::add(Action action) { actions_.push_back(std::move(action)); }

void Actions::add_toggle(std::string path, std::string shortcut, bool& value) {
    add({.path = std::move(path),
         .shortcut = std::move(shortcut),
         .run = [&value] { value = !value; },
         .checked = [&value] { return value; }});
}

const Action* Actions::find(std::string_view path) const {
    const auto found = std::ranges::find(actions_, path, &Action::path);
    return found == actions_.end() ? nullptr : &*found;
}

const std::string& Actions::shortcut(const Action& action) const {
    const auto own = rebound_.find(action.path);
    return own == rebound_.end() ? action.shortcut : own->second;
}

void Actions::press_key(int key, std::string_view chord, bool is_repeat) {
    if (chord.empty()) return;
    for (const Action& action : actions_) {
        if (shortcut(action) != chord || !action.is_enabled()) continue;
        held_[key] = action.path;
        if (!action.is_for_holding && (action.repeats || !is_repeat)) request(action.path);
        return;
    }
}

bool Actions::is_held(std::string_view path) const {
    return std::ranges::any_of(held_, [&](const auto& held) { return held.second == path; });
}

bool Actions::run_next() {
    if (requested_.empty()) return false;
    const Action* action = find(requested_.front());
    requested_.erase(requested_.begin());
    if (action && action->is_enabled()) {
        const auto run = action->run;  // a copy, because running it may replace the list
        run();
    }
    return true;
}

void Actions::draw_menus() {
    for (const std::string menu : kMenus) {
        const auto is_inside = [&](const Action& action) { return action.path.starts_with(menu); };
        if (std::ranges::any_of(actions_, is_inside)) draw_menu(menu, menu);
    }
}

void Actions::draw_menu(const std::string& path, const std::string& title) {
    if (!ImGui::BeginMenu(whole_label(title).c_str())) return probe::mark("menu " + path);
    draw_entries(path + '/');
    ImGui::EndMenu();
    probe::mark("menu " + path);
}

void Actions::draw_entries(const std::string& prefix) {
    std::set<std::string> drawn;
    for (const Action& action : actions_) {
        if (!action.path.starts_with(prefix)) continue;
        const size_t slash = action.path.find('/', prefix.size());
        const std::string label = action.path.substr(prefix.size(), slash - prefix.size());
        if (!drawn.insert(label).second) continue;
        if (action.starts_group && drawn.size() > 1) ImGui::Separator();
        if (slash == std::string::npos) {
            menu_item(action);
            probe::mark("menu " + action.path);
        } else {
            draw_menu(prefix + label, label);
        }
    }
}

void Actions::menu_item(const Action& action) {
    if (ImGui::MenuItem(whole_label(action.label()).c_str(), shortcut(action).c_str(),
                        action.checked && action.checked(), action.is_enabled())) {
        request(action.path);
    }
}

void Actions::button(std::string_view path, const char* label, float width) {
    const Action* action = find(path);
    if (!action) return;
    ImGui::BeginDisabled(!action->is_enabled());
    if (ImGui::Button(label, {width, 0})) request(path);
    ImGui::EndDisabled();
    const std::string& keys = shortcut(*action);
    tooltip(std::string(action->label()) + (keys.empty() ? "" : " (" + keys + ")"));
}

}  // namespace ringside::window
