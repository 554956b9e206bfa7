// A hex editor for every address space. Bytes that have just changed are lit.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "debugger/machine.h"
#include "debugger/text.h"
#include "window/editing/script_editor.h"
#include "window/machine/byte_details.h"
#include "window/machine/machine.h"
#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr size_t kBytesInRow = 16;

// Remembers the bytes that have been on the screen. A tick is any move or edit of the console.
class Changes {
public:
    void tick() { now_++; }
    void clear() { seen_.clear(); }
    // 1 for a byte that has just changed, fading to 0.
    float glow(size_t address, uint8_t value) {
        constexpr float kTicksToFade = 20;
        Seen& seen = seen_[address];
        if (seen.value != value && seen.at + 1 == now_) seen.changed_at = now_;
        seen = {value, now_, seen.changed_at};
        if (!seen.changed_at) return 0;
        const float age = now_ - *seen.changed_at;
        return age == 0 ? 1 : std::max(0.4F * (1 - age / kTicksToFade), 0.0F);
    }

private:
    struct Seen {
        uint8_t value = 0;
        uint64_t at = 0;
        std::optional<uint64_t> changed_at;
    };

    std::unordered_map<size_t, Seen> seen_;
    uint64_t now_ = 2;
};

class MemoryPanel : public MachinePanel {
public:
    MemoryPanel(App& app, MachineDebugger& debugger, ScriptEditor& editor, CheatList& cheats)
        : MachinePanel(app, debugger),
          editor_(editor),
          cheats_(cheats),
          details_(app, debugger, cheats) {}

    void update() override { details_.update(); }

    void draw() override {
        if (detector_.has_changed(session_)) changes_.tick();
        if (const auto wanted = std::exchange(debugger_.wanted_memory, std::nullopt))
            select(*wanted);
        ImGui::BeginChild("editor", {-em(13), 0});
        draw_chooser();
        console().size(cursor_.space) == 0 ? placeholder("This cart has none.") : draw_grid();
        ImGui::EndChild();
        if (console().size(cursor_.space) == 0) return;
        ImGui::SameLine();
        ImGui::BeginChild("details");
        details_.show(cursor_);
        details_.draw();
        ImGui::EndChild();
    }

private:
    void select(Cell cell) {
        if (cell.space != cursor_.space) changes_.clear();
        cursor_ = cell;
        first_digit_.reset();
        wants_scroll_ = true;
    }

    void draw_chooser() {
        ImGui::SetNextItemWidth(em(9));
        if (ImGui::BeginCombo("##space", std::string(machine::name_of(cursor_.space).title).c_str(),
                              ImGuiComboFlags_HeightLarge)) {
            for (const machine::SpaceName& name : machine::kSpaces) {
                if (ImGui::Selectable(std::string(name.title).c_str())) select({name.space, 0});
            }
            ImGui::EndCombo();
        }
        ImGui::SameLine();
        if (text_field("##place", "Go to an address, a label or a field", typed_)) {
            app_.messages.attempt(
                [&] { select(machine::locate_cell(typed_, cursor_.space, console(), labels())); });
        }
    }

    void draw_grid() {
        const WithFont font(Font::Mono);
        text(fmt::format("{:7}00 01 02 03 04 05 06 07  08 09 0A 0B 0C 0D 0E 0F", ""), color::kDim);
        ImGui::BeginChild("bytes", {0, 0}, false, ImGuiWindowFlags_NoNav);
        is_typing_ &= ImGui::IsWindowFocused();
        if (is_typing_) take_keys();
        const float row_height = ImGui::GetTextLineHeightWithSpacing();
        const size_t cursor_row = cursor_.address / kBytesInRow;
        const float y = cursor_row * row_height;
        if (std::exchange(wants_scroll_, false)) {
            // The keys move the view as little as they can; a jump puts its byte near the top.
            const float lowest = std::min(y + row_height - ImGui::GetWindowHeight(), y);
            const float nearest = std::clamp(ImGui::GetScrollY(), lowest, y);
            const bool is_jump = !is_typing_ && nearest != ImGui::GetScrollY();
            ImGui::SetScrollY(is_jump ? y - 2 * row_height : nearest);
        }
        ImGuiListClipper clipper;
        const int rows = (console().size(cursor_.space) + kBytesInRow - 1) / kBytesInRow;
        for (clipper.Begin(rows, row_height); clipper.Step();) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; row++) {
                draw_row(row * kBytesInRow);
            }
        }
        ImGui::EndChild();
    }

    void draw_row(size_t first) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float letter = text_size("0000000000").x / 10;
        const float right = corner.x + ImGui::GetContentRegionAvail().x;
        text(fmt::format("{:>6}", fmt::format("{:04X}", first)), color::kDim);
        std::string names;
        for (size_t i = 0; i < kBytesInRow && first + i < console().size(cursor_.space); i++) {
            const Cell cell{cursor_.space, first + i};
            const std::string name = machine::cell_name(console(), cell, labels());
            const bool is_label = is_name(name);
            draw_byte(cell, name, is_label, corner + ImVec2(letter * (7 + 3 * i + (i >= 8)), 0),
                      letter);
            if (is_label) names += name + ' ';
        }
        const ImVec2 side = corner + ImVec2(letter * 57, 0);
        if (right - side.x > em(3)) draw_text(side, elided(names, right - side.x), color::kLabel);
    }

    void draw_byte(Cell cell, const std::string& name, bool is_label, ImVec2 corner, float letter) {
        const uint8_t value = console().peek(cell.space, cell.address);
        const ImVec2 min = corner - ImVec2(letter / 2, 1);
        const ImVec2 max = corner + ImVec2(letter * 2.5F, em() + 2);
        const float glow = changes_.glow(cell.address, value);
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(min, max, color::faded(color::kCurrent, 0.45F * glow));
        if (cell == cursor_)
            canvas.AddRect(min, max, is_typing_ ? color::kCurrent : color::kAccent);
        if (is_label) {
            canvas.AddLine(corner + ImVec2(0, em()), corner + ImVec2(2 * letter, em()),
                           color::faded(color::kLabel, 0.5F));
        }
        const bool is_half_typed = cell == cursor_ && is_typing_ && first_digit_;
        draw_text(
            corner,
            is_half_typed ? fmt::format("{:X}_", *first_digit_) : fmt::format("{:02X}", value),
            ink_of(cell, value));
        if (probe::is_on()) {
            probe::mark(fmt::format("byte {:04X}{}", cell.address, glow == 1 ? " lit" : ""), min,
                        max);
        }
        if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(min, max)) return;
        ImGui::SetTooltip("%s", fmt::format("${:04X} {}", cell.address, name).c_str());
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            select(cell);
            is_typing_ = true;
        }
    }

    ImU32 ink_of(Cell cell, uint8_t value) const {
        const Cell memory = console().resolve(cell);
        if (const machine::CodeDataLog* log = debugger_.log.get();
            log && memory.space == Space::PrgRom) {
            if (log->is_code(memory.address)) return color::kKeyword;
            if (log->is_script(memory.address)) return color::kLabel;
            return log->is_data(memory.address) ? color::kGood : color::kDim;
        }
        if (machine::frozen_address(console(), cell)) return color::kAccent;
        return value == 0 ? color::kDim : color::kText;
    }

    // Escape gives the keys back to the game.
    void take_keys() {
        app_.claim_keyboard();
        is_typing_ = !key_pressed(ImGuiKey_Escape);
        for (const auto& [key, distance] : {std::pair(ImGuiKey_LeftArrow, -1),
                                            {ImGuiKey_RightArrow, 1},
                                            {ImGuiKey_UpArrow, -16},
                                            {ImGuiKey_DownArrow, 16},
                                            {ImGuiKey_PageUp, -256},
                                            {ImGuiKey_PageDown, 256}}) {
            if (key_pressed(key)) move(distance);
        }
        for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
            const auto digit = typed < 0x80 ? parse_hex(std::string(1, typed)) : std::nullopt;
            if (digit) take_digit(*digit);
        }
    }

    void move(int distance) {
        const size_t address = cursor_.address + distance;
        select(
            {cursor_.space, address < console().size(cursor_.space) ? address : cursor_.address});
    }

    void take_digit(uint8_t digit) {
        if (!first_digit_) return void(first_digit_ = digit);
        app_.later([this, cell = cursor_, value = *first_digit_ << 4 | digit] {
            if (editor_.replace_byte(console().resolve(cell), value)) return;
            machine::write_cell(session_, cell, value);
            const std::optional<uint16_t> address = machine::frozen_address(console(), cell);
            if (address) cheats_.freeze(*address, value);
        });
        move(1);
    }

    ScriptEditor& editor_;
    CheatList& cheats_;
    ByteDetails details_;
    Cell cursor_;
    std::string typed_;
    std::optional<uint8_t> first_digit_;
    bool is_typing_ = false;
    bool wants_scroll_ = false;
    machine::ChangeDetector detector_;
    Changes changes_;
};

}  // namespace

std::unique_ptr<Panel> make_memory_panel(App& app, MachineDebugger& debugger, ScriptEditor& editor,
                                         CheatList& cheats) {
    return std::make_unique<MemoryPanel>(app, debugger, editor, cheats);
}

}  // namespace ringside::window
