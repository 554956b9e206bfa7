// The registers, which can be edited, the beam's place, and the call stack.
#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "debugger/machine.h"
#include "debugger/text.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

template <typename Number>
bool edit_register(const char* name, Number& value) {
    constexpr bool kIsWide = sizeof(Number) == 2;
    const WithFont font(Font::Mono);
    ImGui::AlignTextToFramePadding();
    text(name, color::kDim);
    ImGui::SameLine(0, em(0.25F));
    ImGui::SetNextItemWidth(text_size(kIsWide ? "0000" : "00").x + em(1.1F));
    std::string digits = fmt::format("{:0{}X}", value, sizeof(Number) * 2);
    ImGui::PushID(name);
    const bool is_entered =
        ImGui::InputText("##register", &digits,
                         ImGuiInputTextFlags_CharsHexadecimal | ImGuiInputTextFlags_AutoSelectAll |
                             ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopID();
    probe::mark(fmt::format("register {}", name));
    tooltip(fmt::format("{} in decimal. To change it, type in hex and press Enter.", value));
    const std::optional<int64_t> typed = parse_hex(digits);
    if (!is_entered || !typed || *typed != static_cast<Number>(*typed)) return false;
    value = *typed;
    return true;
}

bool edit_flags(uint8_t& status) {
    constexpr std::pair<const char*, uint8_t> kFlags[] = {{"N", 0x80}, {"V", 0x40}, {"D", 0x08},
                                                          {"I", 0x04}, {"Z", 0x02}, {"C", 0x01}};
    const uint8_t before = status;
    for (const auto& [name, bit] : kFlags) {
        if (bit != 0x80) same_line_if_fits(em(3));
        bool is_set = (status & bit) != 0;
        if (ImGui::Checkbox(name, &is_set)) status ^= bit;
    }
    return status != before;
}

class CpuPanel : public MachinePanel {
public:
    using MachinePanel::MachinePanel;

    void draw() override {
        draw_registers();
        const PpuView ppu = console().ppu();
        wrapped_text(
            fmt::format("Scanline {}, dot {}, cycle {}", ppu.scanline, ppu.dot, session_.cycle()),
            color::kDim);
        ImGui::Separator();
        heading("Call stack");
        ImGui::BeginChild("calls");
        session_.runner().is_running() ? text("Pause to see it.", color::kDim) : draw_calls();
        ImGui::EndChild();
    }

private:
    void draw_registers() {
        Registers registers = console().registers();
        bool is_changed = edit_register("PC", registers.pc);
        for (const auto& [name, value] : {std::pair("A", &registers.a),
                                          {"X", &registers.x},
                                          {"Y", &registers.y},
                                          {"S", &registers.s}}) {
            same_line_if_fits(em(3.2F));
            is_changed |= edit_register(name, *value);
        }
        is_changed |= edit_flags(registers.p);
        if (is_changed)
            app_.later(
                [this, registers] { session_.input().edit(history::RegistersEdit{registers}); });
    }

    void draw_calls() {
        if (detector_.has_changed(session_)) calls_ = machine::call_stack(session_);
        draw_call("at", machine::Location::of(console(), console().registers().pc));
        for (const machine::Call& call : calls_) {
            draw_call(call.kind_text(), call.from, call.is_guess);
        }
    }

    void draw_call(std::string_view kind, const machine::Location& location,
                   bool is_guess = false) {
        mono_text(kind, color::kDim);
        if (is_guess)
            tooltip("These bytes have long been on the stack, and look like a return address.");
        ImGui::SameLine(em(2.6F));
        code_link(location);
    }

    machine::ChangeDetector detector_;
    std::vector<machine::Call> calls_;
};

}  // namespace

std::unique_ptr<Panel> make_cpu_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<CpuPanel>(app, debugger);
}

}  // namespace ringside::window
