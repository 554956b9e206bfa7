// What each of the APU's channels, and the cart's, is playing.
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
        const std::vector<machine::Voice> channels = machine::channels_of(console());
        const float name_width = em(channels.back().is_expansion ? 7.5F : 5);
        for (const machine::Voice& channel : channels) {
            const bool is_on = channel.is_sounding();
            text(channel.name);
            ImGui::SameLine(name_width);
            meter(is_on ? channel.volume / 15.0F : 0,
                  is_on ? fmt::format("volume {}", channel.volume) : "silent",
                  color::series(index++));
            fitted_text(channel.text(), is_on ? color::kText : color::kDim);
            if (!channel.is_expansion) {
                fitted_text(fmt::format("Period {} cycles, {} left, output {}", channel.period,
                                        channel.remaining, channel.output),
                            color::kDim);
            }
            ImGui::Spacing();
        }
    }
};

}  // namespace

std::unique_ptr<Panel> make_sound_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<SoundPanel>(app, debugger);
}

}  // namespace ringside::window
