// The instructions that led up to this moment. They come from a replay, so nothing has to be
// switched on beforehand.
#include <fmt/core.h>

#include <utility>

#include "debugger/machine.h"
#include "debugger/platform.h"
#include "window/inspect/inspector.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class CpuTracePanel : public MachinePanel {
public:
    using MachinePanel::MachinePanel;

    void draw() override {
        draw_controls();
        if (session_.runner().is_running())
            return placeholder("Pause to see the instructions that have just run.");
        std::optional<size_t> scroll_to;
        if (detector_.has_changed(session_)) {
            if (!covers_now()) collect();
            scroll_to =
                std::ranges::lower_bound(steps_, session_.cycle(), {}, &machine::CpuStep::cycle) -
                steps_.begin();
        }
        draw_rows(
            "steps",
            {{"Frame", 3},
             {"Line, dot", 4},
             {"Address", 3.8F},
             {"Instruction"},
             {"Effect", 7},
             {"Registers", 15}},
            steps_.size(), [this](size_t row) { draw_step(steps_[row]); }, scroll_to);
    }

private:
    void draw_controls() {
        if (ImGui::Button("Save…")) {
            app_.files.ask({"Save the trace log",
                            {".log", ".txt"},
                            [this](const auto& path) { platform::write_file(path, log_text()); },
                            app_.game().name + ".log"});
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(9));
        ImGui::SliderInt("##frames", &frames_, 1, 30, "Frames: %d", ImGuiSliderFlags_AlwaysClamp);
        if (ImGui::IsItemDeactivatedAfterEdit()) forget();
        ImGui::SameLine();
        if (!text_field("##condition", "Only when, such as x == 0 && pc < $C000", typed_)) return;
        app_.messages.attempt([this] {
            condition_ = typed_.empty() ? Expression() : Expression(typed_, session_.names());
            forget();
        });
    }

    void forget() {
        steps_.clear();
        detector_.forget();
    }

    // Going back within the list leaves it as it is.
    bool covers_now() const {
        return version_ == session_.input().version() && !steps_.empty() &&
               steps_.front().cycle < session_.cycle() && session_.cycle() <= steps_.back().cycle;
    }

    void trace(const machine::CpuTracer::Take& take) const {
        machine::CpuTracer tracer(condition_, take);
        replay(session_.history(), machine::frames_ago(session_, frames_), session_.cycle(),
               tracer);
    }

    void collect() {
        version_ = session_.input().version();
        steps_.clear();
        trace([this](const Console&, const machine::CpuStep& step) { steps_.push_back(step); });
    }

    std::string log_text() const {
        std::string lines;
        trace([&](const Console& then, const machine::CpuStep& step) {
            lines += step.text(then, labels(), app_.shown_frame(step.frame)) + '\n';
        });
        return lines;
    }

    void draw_step(const machine::CpuStep& step) {
        const machine::Location& location = step.instruction.location;
        const ImU32 ink = step.cycle > session_.cycle() ? color::kDim : color::kText;
        if (row_button(step.cycle == session_.cycle(), "step")) go_to_cycle(step.cycle);
        mono_text(std::to_string(app_.shown_frame(step.frame)), color::kDim);
        mono_cell(fmt::format("{},{}", step.scanline, step.dot), color::kDim);
        mono_cell(labels().place_text(location), color::kDim);
        mono_cell(step.instruction.text(machine::Banks(console(), location), labels()), ink);
        mono_cell(step.effect, color::kDim);
        mono_cell(machine::registers_text(step.registers), ink);
    }

    int frames_ = 1;
    std::string typed_;
    Expression condition_;
    machine::ChangeDetector detector_;
    uint64_t version_ = 0;
    std::vector<machine::CpuStep> steps_;
};

}  // namespace

std::unique_ptr<Panel> make_cpu_trace_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<CpuTracePanel>(app, debugger);
}

}  // namespace ringside::window
