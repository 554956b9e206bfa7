// The 6502's code. It follows the program counter whenever the game stops.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "debugger/machine.h"
#include "window/machine/cpu_actions.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kShowPcAction = "Machine/Show the program counter";

class CodePanel : public MachinePanel {
public:
    CodePanel(App& app, MachineDebugger& debugger) : MachinePanel(app, debugger) {
        app.actions.add({.path = kShowPcAction, .shortcut = "Ctrl+Left", .run = [this] {
                             debugger_.show_code(pc());
                         }});
    }

    void draw() override {
        draw_buttons();
        ImGui::BeginChild("lines", {0, 0}, false,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        {
            const WithFont font(Font::Mono);
            draw_lines();
        }
        draw_menu();
        ImGui::EndChild();
    }

private:
    machine::Location pc() const {
        return machine::Location::of(console(), console().registers().pc);
    }
    machine::Disassembly disassembly() const {
        return {console(), anchor_, labels(), debugger_.log.get()};
    }
    static float row_height() { return em(1.15F); }

    void draw_buttons() {
        using namespace cpu_action;
        draw_pause_button();
        draw_step_buttons(kStepBack, kStep, "Step");
        draw_step_buttons(kBackOver, kOver, "Over");
        draw_step_buttons(kBackOut, kOut, "Out");
        draw_step_buttons(kBackScanline, kScanline, "Scanline");

        app_.actions.button(kShowPcAction, "PC", em(3.6F));
        ImGui::SameLine();
        if (text_field("##place", "Go to a label, an address or bank:address", typed_)) {
            app_.messages.attempt([&] { debugger_.show_code(labels().locate(typed_)); });
        }
    }

    // It scrolls only if the line is out of sight or near the bottom.
    void reveal(const machine::Location& location, int rows) {
        anchor_ = location;
        const auto found = std::ranges::find(shown_, location);
        if (shown_.end() - found < 4) top_ = disassembly().moved(location.address, -rows / 4);
    }

    void follow(int rows) {
        const bool has_stopped =
            !session_.runner().is_running() && followed_cycle_ != session_.cycle();
        if (has_stopped || !followed_cycle_) {
            followed_cycle_ = session_.cycle();
            debugger_.selection.reset();
            reveal(pc(), rows);
        }
        if (const auto wanted = std::exchange(debugger_.wanted_code, std::nullopt)) {
            debugger_.selection = wanted;
            reveal(*wanted, rows);
        }
    }

    void draw_scrollbar(ImVec2 corner, ImVec2 size) {
        ImGui::SetCursorScreenPos(corner);
        int height = 0xFFFF - top_;
        if (ImGui::VSliderInt("##scroll", size, &height, 0, 0xFFFF, "", ImGuiSliderFlags_NoInput)) {
            top_ = disassembly().moved(0xFFFF - height, -4);
        }
        if (ImGui::IsWindowHovered()) {
            top_ = disassembly().moved(top_, static_cast<int>(-3 * ImGui::GetIO().MouseWheel));
        }
    }

    void draw_lines() {
        ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(em(0.8F), 0);
        if (room.x < em(3) || room.y < em()) return;
        follow(static_cast<int>(room.y / row_height()));
        draw_scrollbar(corner + ImVec2(room.x + em(0.15F), 0), {em(0.65F), room.y});

        const machine::Disassembly code = disassembly();
        const float bottom = corner.y + room.y;
        shown_.clear();
        for (uint16_t address = top_; corner.y < bottom; corner.y += row_height()) {
            const machine::CodeLine line = code.line_at(address);
            if (!line.label.empty()) {
                draw_text(corner + ImVec2(em(1.2F), 0), line.label + ':', color::kLabel);
                corner.y += row_height();
            }
            take_clicks(line, corner, room.x);
            draw_backdrop(line.instruction.location, corner, room.x);
            draw_words(line, corner, room.x);
            shown_.push_back(line.instruction.location);
            address = line.next();
        }
        probe::fact("pc", labels().place_text(pc()));
        probe::fact("selected code", labels().describe(debugger_.selected_line()));
    }

    void take_clicks(const machine::CodeLine& line, ImVec2 corner, float width) {
        const machine::Location& location = line.instruction.location;
        const ImVec2 margin_end = corner + ImVec2(em(1.2F), row_height());
        if (probe::is_on())
            probe::mark("margin " + labels().place_text(location), corner, margin_end);
        if (!ImGui::IsWindowHovered() ||
            !ImGui::IsMouseHoveringRect(corner, corner + ImVec2(width, row_height()))) {
            return;
        }
        const bool is_left = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        wants_menu_ = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        if (is_left || wants_menu_) debugger_.selection = location;
        if (ImGui::GetMousePos().x < margin_end.x) {
            ImGui::GetWindowDrawList()->AddCircle((corner + margin_end) * 0.5F, em(0.3F),
                                                  color::kBad);
            if (is_left) app_.actions.request(cpu_action::kBreak);
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            app_.actions.request(cpu_action::kFollow);
        }
    }

    void draw_backdrop(const machine::Location& location, ImVec2 corner, float width) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImVec2 end = corner + ImVec2(width, row_height());
        if (location == pc())
            canvas.AddRectFilled(corner, end, color::faded(color::kCurrent, 0.2F));
        if (location == debugger_.selection) canvas.AddRect(corner, end, color::kAccent);
        if (debugger_.log && location.offset && debugger_.log->is_code(*location.offset)) {
            canvas.AddRectFilled(corner, {corner.x + em(0.12F), end.y},
                                 color::faded(color::kGood, 0.6F));
        }
        if (const auto* entry = breakpoint_on(location, session_, labels())) {
            const ImU32 ink = !entry->enabled            ? color::kDim
                              : entry->condition.empty() ? color::kBad
                                                         : color::kWarning;
            canvas.AddCircleFilled(corner + ImVec2(em(0.6F), row_height() / 2), em(0.33F), ink);
        }
    }

    void draw_words(const machine::CodeLine& line, ImVec2 corner, float width) const {
        const machine::CpuInstruction& instruction = line.instruction;
        const bool is_code = line.kind == machine::CodeLine::Kind::Code;
        const float right = corner.x + width;
        ImVec2 pen = corner + ImVec2(em(1.2F), 1);
        pen = draw_text(pen, fmt::format("{:<8}", labels().place_text(instruction.location)),
                        color::kDim);
        pen = draw_text(pen, fmt::format("{:<10}", machine::hex_bytes(line.bytes())),
                        color::faded(color::kDim, 0.6F));
        pen = draw_text(pen, line.mnemonic + ' ',
                        !is_code                    ? color::kDim
                        : instruction.is_official() ? color::kKeyword
                                                    : color::kWarning);
        const bool is_number = line.operand.find('$') != std::string::npos;
        pen = draw_text(pen, elided(line.operand, right - pen.x),
                        is_number                  ? color::kNumber
                        : instruction.goes_there() ? color::kLabel
                                                   : color::kText);

        const bool is_next = instruction.location == pc() && !session_.runner().is_running();
        std::string remark = is_next ? instruction.effect(console()) : "";
        if (line.kind == machine::CodeLine::Kind::Script) remark = "script";
        if (!line.comment.empty()) remark += (remark.empty() ? "; " : " ; ") + line.comment;
        pen.x += em();
        draw_text(pen, elided(remark, right - pen.x), is_next ? color::kCurrent : color::kDim);
    }

    void draw_menu() {
        using namespace cpu_action;
        if (std::exchange(wants_menu_, false)) ImGui::OpenPopup("line");
        if (!ImGui::BeginPopup("line")) return;
        for (const char* path :
             {kBreak, kRunTo, kRunBackTo, kFollow, kLabel, kComment, kShowScript}) {
            if (const Action* action = app_.actions.find(path)) app_.actions.menu_item(*action);
        }
        ImGui::EndPopup();
    }

    machine::Location anchor_;
    uint16_t top_ = 0;
    std::vector<machine::Location> shown_;
    std::optional<uint64_t> followed_cycle_;
    std::string typed_;
    bool wants_menu_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_code_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<CodePanel>(app, debugger);
}

}  // namespace ringside::window
