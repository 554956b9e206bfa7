// What each of the APU's channels is playing.
#include <fmt/core.h>

#include "debugger/machine.h"
#include "window/graphics/graphics.h"
#include "window/graphics/viewer.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class SoundPanel : public MachinePanel {
public:
    using MachinePanel::MachinePanel;

    void draw() override {
        size_t index = 0;
        for (const machine::Voice& channel : machine::channels_of(console())) {
            const bool is_on = channel.is_sounding();
            text(channel.name);
            ImGui::SameLine(em(5));
            meter(is_on ? channel.volume / 15.0F : 0,
                  is_on ? fmt::format("volume {}", channel.volume) : "silent",
                  color::series(index++));
            fitted_text(channel.text(), is_on ? color::kText : color::kDim);
            fitted_text(fmt::format("Period {} cycles, {} left, output {}", channel.period,
                                    channel.remaining, channel.output),
                        color::kDim);
            ImGui::Spacing();
        }
    }
};

}  // namespace

std::unique_ptr<Panel> make_sound_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<SoundPanel>(app, debugger);
}

}  // namespace ringside::window
