#include "window/inspect/references_panel.h"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "debugger/analysis.h"
#include "debugger/text.h"
#include "window/inspect/inspect.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kStartersAction = "Debug/Find/What starts the selected script";

std::set<std::string> fields_in(const scripts::Profile& profile, const scripts::Line& line) {
    std::set<std::string> names;
    const auto add = [&](uint32_t address) {
        const scripts::Field* field = profile.field_at(address);
        names.insert(field ? field->name : profile.address_text(address));
    };
    for (const scripts::DeclaredWrite& write : line.writes) add(write.address);
    for (const uint32_t address : line.reads) add(address);
    return names;
}

}  // namespace

ReferencesPanel::ReferencesPanel(App& app, Inspector& inspector) : InspectorPanel(app, inspector) {
    inspector.panes().add_aid(*this);
    app.actions.add({.path = "Debug/Find/In the listings…", .shortcut = "Ctrl+F", .run = [this] {
                         app_.dock.show(kReferencesName);
                         wants_focus_ = true;
                     }});
    inspector_.add_line_action(kStartersAction, "Ctrl+Shift+F",
                               [this](const scripts::Line& line) { ask_what_starts(line); });
}

void ReferencesPanel::ask(std::string subject) {
    typed_ = std::move(subject);
    app_.dock.show(kReferencesName);
}

void ReferencesPanel::ask_what_starts(const scripts::Line& line) {
    const scripts::Script* script = session_.listing().script_of(line.position);
    ask(script ? script->name : profile().layout.text(line.position));
}

void ReferencesPanel::draw_line_menu(const scripts::Line& line) {
    if (ImGui::MenuItem("Find what starts this script", inspector_.shortcut(kStartersAction))) {
        ask_what_starts(line);
    }
    for (const std::string& field : fields_in(profile(), line)) {
        if (ImGui::MenuItem(whole_label("Find what uses " + field).c_str())) ask(field);
    }
}

void ReferencesPanel::draw() {
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    text_field("##find", "A field, a script or any words", typed_, em(18));
    probe::mark("find field");
    same_line_if_fits(em(7));
    ImGui::Checkbox("All scenes", &in_all_scenes_);
    if (trim(typed_).empty()) {
        return placeholder(
            "Name a field to see what tests or writes it, or a script to see what starts it. "
            "Other words are looked for in every line.");
    }
    const scripts::Listing& listing = in_all_scenes_ ? session_.listing_of({}) : session_.listing();
    const auto source =
        std::tuple(typed_, listing.scene(), listing.rom().get(), listing.lines().size());
    if (std::exchange(source_, source) != source) look_up(listing);
    same_line_if_fits(em(6));
    text(fmt::format("{} found", rows_.size()), color::kDim);
    draw_rows("found", {{"How", 4.2F}, {"Line", 4.5F}, {"Script", 11}, {"Text"}}, rows_.size(),
              [&](size_t row) { draw_row(rows_[row]); });
}

void ReferencesPanel::look_up(const scripts::Listing& listing) {
    rows_.clear();
    for (const auto& [line, verb] : analysis::find_lines(listing, typed_, inspector_.workspace())) {
        const scripts::Script* script = listing.script_of(line->position);
        rows_.push_back({verb, line->position, line->tier, script ? script->title : "data",
                         line->text, line->reading});
    }
}

void ReferencesPanel::draw_row(const Row& row) {
    const std::string address = profile().layout.text(row.position);
    if (row_button(false, "found " + address)) inspector_.reveal(row.position);
    text(row.verb, row.verb == analysis::kMentions ? color::kDim : color::kText);
    mono_cell(address, color::series(row.tier));
    cell(row.script, color::kText);
    mono_cell(row.text, color::kText);
    tooltip(row.reading);
}

}  // namespace ringside::window
