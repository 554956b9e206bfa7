#include "window/machine/byte_details.h"

#include <fmt/core.h>

#include <utility>

#include "debugger/machine.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

void ByteDetails::show(Cell cell) {
    if (std::exchange(cell_, cell) != cell) detector_.forget();
}

void ByteDetails::draw() {
    draw_value();
    const Cell memory = console().resolve(cell_);
    if (const std::optional<uint16_t> address = machine::cpu_address_of(console(), cell_)) {
        draw_switches(memory.space == Space::Ram ? memory.address : *address,
                      memory.space == Space::Ram || memory.space == Space::PrgRam);
    }
    ImGui::Separator();
    if (memory.space == Space::PrgRom) {
        text(fmt::format("PRG ROM ${:05X}", memory.address), color::kDim);
        if (debugger_.log) text(fmt::format("Logged as {}", debugger_.log->use_of(memory.address)));
    } else if (memory.space == Space::Chr && !console().rom()->chr.empty()) {
        text(fmt::format("CHR ROM ${:05X}", memory.address), color::kDim);
    } else {
        draw_writer();
    }
}

void ByteDetails::draw_value() {
    const uint8_t value = console().peek(cell_.space, cell_.address);
    mono_text(fmt::format("${:04X} = ${:02X}", cell_.address, value));
    ImGui::SameLine();
    mono_text(fmt::format("({})", value), color::kDim);
    const std::string name = machine::cell_name(console(), cell_, labels());
    if (!name.empty()) fitted_text(name, color::kLabel);
    const scripts::Field* field =
        session_.profile() ? session_.profile()->find_field(name) : nullptr;
    if (!field) return;
    if (!field->type->names.empty())
        fitted_text(field->type->text(field->value.evaluate(console())));
    if (!field->about.empty()) wrapped_text(field->about, color::kDim);
}

void ByteDetails::draw_switches(uint16_t address, bool is_ram) {
    const std::string target = fmt::format("${:04X}", address);
    const machine::Location location = machine::Location::of(console(), address);
    if (is_ram) {
        bool is_frozen = machine::frozen_address(console(), cell_).has_value();
        if (ImGui::Checkbox("Freeze", &is_frozen)) {
            app_.later([=, this, value = console().peek(address)] {
                cheats_.freeze(address, is_frozen ? std::optional(value) : std::nullopt);
            });
        }
        tooltip("The game reads this value whatever it writes. It joins the list of cheats.");
    }
    if (!location.offset)
        draw_breakpoint_switch("Break on write", {session::Breakpoint::Kind::Write, target});
    draw_breakpoint_switch("Break on read",
                           {session::Breakpoint::Kind::Read,
                            location.offset ? labels().place_text(location) : target});
    if (ImGui::Button("Watch")) add_watch(labels().name_of(location), '[' + target + ']');
    ImGui::SameLine();
    if (ImGui::Button("Label…")) {
        dialog_.open("Label", target, debugger_.workspace.labels, location.position());
    }
}

void ByteDetails::draw_breakpoint_switch(const char* label, const session::Breakpoint& breakpoint) {
    bool is_set = session_.breakpoints().find(breakpoint.kind, breakpoint.target) != nullptr;
    if (ImGui::Checkbox(label, &is_set)) session_.breakpoints().toggle(breakpoint);
}

void ByteDetails::draw_writer() {
    heading("Last written");
    if (session_.runner().is_running()) return text("Pause to see by what.", color::kDim);
    if (detector_.has_changed(session_)) search_.emplace(session_, cell_);
    if (search_->step()) {
        app_.keep_awake();
        return text("Searching history…", color::kDim);
    }
    const std::optional<machine::Writer>& writer = search_->writer();
    if (!writer) return wrapped_text("Not by the game, since history began.", color::kDim);
    code_link(writer->instruction);
    mono_text(fmt::format("${:02X} → ${:02X}", writer->old_value, writer->value));
    ImGui::SameLine();
    if (link(fmt::format("frame {}", app_.shown_frame(writer->frame)))) go_to_cycle(writer->cycle);
    tooltip("Go back to just after the write.");
}

}  // namespace ringside::window
