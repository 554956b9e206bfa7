// Finding where a game keeps a number: play a little, say how it changed, and repeat.
#include <fmt/core.h>

#include "debugger/machine.h"
#include "debugger/text.h"
#include "window/inspect/inspector.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class RamSearchPanel : public MachinePanel {
public:
    using MachinePanel::MachinePanel;

    void draw() override {
        if (!search_) search_.emplace(console(), format_);
        draw_start();
        draw_conditions();
        draw_rows("candidates", {{"Address", 4.5F}, {"Name"}, {"Now", 4}, {"Before", 4}, {"", 4}},
                  search_->candidates().size(),
                  [this](size_t row) { draw_candidate(search_->candidates()[row]); });
    }

private:
    void draw_start() {
        bool restarts = ImGui::Button("Start again");
        ImGui::SameLine();
        ImGui::BeginDisabled(!search_->can_undo());
        if (ImGui::Button("Undo")) search_->undo();
        ImGui::EndDisabled();
        ImGui::SameLine();
        restarts |= ImGui::Checkbox("16 bits", &format_.is_word);
        ImGui::SameLine();
        restarts |= ImGui::Checkbox("Signed", &format_.is_signed);
        if (restarts) search_.emplace(console(), format_);
        same_line_if_fits(em(8));
        const size_t count = search_->candidates().size();
        text(fmt::format("{} {} left", count, count == 1 ? "address" : "addresses"), color::kDim);
    }

    void draw_conditions() {
        ImGui::AlignTextToFramePadding();
        text("Keep those that");
        for (const auto& [label, condition] : {std::pair("rose", "value > old"),
                                               {"fell", "value < old"},
                                               {"changed", "value != old"},
                                               {"stayed", "value == old"}}) {
            same_line_if_fits(em(5));
            if (ImGui::Button(label)) keep(condition);
            tooltip("Since the last search.");
        }
        same_line_if_fits(em(14));
        if (!text_field("##condition", "or equal 3, or match value == old - 1", typed_)) return;
        keep(parse_number(trim(typed_)) ? "value == " + typed_ : typed_);
    }

    void keep(const std::string& condition) {
        app_.messages.attempt([&] { search_->keep(console(), condition, session_.names()); });
    }

    void draw_candidate(const machine::RamSearch::Candidate& candidate) {
        const std::string place = fmt::format("${:04X}", candidate.address);
        const std::string name = labels().name_of({candidate.address});
        const int32_t value = search_->value_at(console(), candidate.address);
        if (row_button(false, "candidate " + place))
            debugger_.show_memory({Space::Cpu, candidate.address});
        mono_text(place);
        mono_cell(name, color::kLabel);
        mono_cell(std::to_string(value),
                  value == candidate.old_value ? color::kText : color::kCurrent);
        mono_cell(std::to_string(candidate.old_value), color::kDim);
        if (ImGui::TableNextColumn() && ImGui::SmallButton("Watch")) {
            add_watch(name, format_.is_word ? '{' + place + '}' : '[' + place + ']');
        }
    }

    machine::RamSearch::Format format_;
    std::optional<machine::RamSearch> search_;
    std::string typed_;
};

}  // namespace

std::unique_ptr<Panel> make_ram_search_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<RamSearchPanel>(app, debugger);
}

}  // namespace ringside::window
