// The side of the memory panel: all about one byte, and what can be done to it.
#pragma once

#include <optional>

#include "debugger/machine.h"
#include "window/inspect/note_dialog.h"
#include "window/machine/machine_debugger.h"
#include "window/play/play.h"

namespace ringside::window {

class ByteDetails : public MachinePanel {
public:
    ByteDetails(App& app, MachineDebugger& debugger, CheatList& cheats)
        : MachinePanel(app, debugger), cheats_(cheats) {}

    void show(Cell cell);
    void update() override { dialog_.draw(); }
    void draw() override;

private:
    void draw_value();
    void draw_switches(uint16_t address, bool is_ram);
    void draw_breakpoint_switch(const char* label, const session::Breakpoint& breakpoint);
    void draw_writer();

    CheatList& cheats_;
    Cell cell_;
    machine::ChangeDetector detector_;
    std::optional<machine::WriterSearch> search_;
    NoteDialog dialog_;
};

}  // namespace ringside::window
