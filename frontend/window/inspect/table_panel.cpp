// The configuration table by field, with fresh changes lit and each field's last writer.
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/inspect/references_panel.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class TablePanel : public InspectorPanel {
public:
    TablePanel(App& app, Inspector& inspector, ReferencesPanel& references)
        : InspectorPanel(app, inspector), references_(references) {}

    void draw() override {
        std::vector<analysis::TableRow> rows = analysis::configuration_table(ledger());
        if (rows.empty()) {
            return placeholder("The profile names no configuration table in its [patches].");
        }
        text_field("##filter", "Filter by name", filter_, em(14));
        same_line_if_fits(em(10));
        ImGui::Checkbox("Only what scripts wrote", &only_patched_);
        std::erase_if(rows, [&](const analysis::TableRow& row) {
            const bool is_patched = row.last_write && row.last_write->line;
            return !analysis::has_words(row.field->name, filter_) || (only_patched_ && !is_patched);
        });
        draw_rows("table", {{"Field"}, {"Value"}, {"Last writer", 10}, {"Clock", 2.8F}},
                  rows.size(), [&](size_t row) { draw_row(rows[row]); });
    }

private:
    static constexpr float kFadeFrames = 180;

    void draw_row(const analysis::TableRow& row) {
        const analysis::Write* write = row.last_write;
        const float age = row.last_change ? session_.frame() - row.last_change->frame : kFadeFrames;
        if (age < kFadeFrames) {
            ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1,
                                   color::faded(color::kCurrent, 0.3F * (1 - age / kFadeFrames)));
        }
        if (row_button(false, "field " + row.field->name) && write) inspector_.go_to(*write);
        draw_menu(*row.field);
        fitted_text(row.field->name);
        tooltip(fmt::format("${:04X}  {}", *row.field->address, row.field->about));
        mono_cell(row.value, age < kFadeFrames ? color::kCurrent : color::kText);
        if (!write) return;
        cell(analysis::actor_text(profile(), *write),
             write->line ? color::series(write->tier) : color::kDim);
        cell(analysis::clock_text(profile(), write->clock), color::kDim);
    }

    void draw_menu(const scripts::Field& field) {
        if (!ImGui::BeginPopupContextItem()) return;
        const session::Breakpoint on_write{session::Breakpoint::Kind::Write, field.name};
        session::Breakpoints& breakpoints = session_.breakpoints();
        if (ImGui::MenuItem("Break when it is written", nullptr,
                            breakpoints.find(on_write.kind, on_write.target) != nullptr)) {
            breakpoints.toggle(on_write);
        }
        if (ImGui::MenuItem("Find the lines that test or write it")) {
            references_.ask(field.name);
        }
        ImGui::EndPopup();
    }

    ReferencesPanel& references_;
    std::string filter_;
    bool only_patched_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_table_panel(App& app, Inspector& inspector,
                                        ReferencesPanel& references) {
    return std::make_unique<TablePanel>(app, inspector, references);
}

}  // namespace ringside::window
