#include "machine/channels.h"

#include <fmt/core.h>

#include <cmath>

namespace ringside::machine {
namespace {

double cpu_hertz(Region region) {
    return region == Region::Ntsc ? 1'789'773 : region == Region::Pal ? 1'662'607 : 1'773'448;
}

std::string note_name(double hertz) {
    constexpr std::string_view kNames[] = {"C",  "C#", "D",  "D#", "E",  "F",
                                           "F#", "G",  "G#", "A",  "A#", "B"};
    if (hertz < 20 || hertz > 13'000) return {};
    const long above_c0 = std::lround(12 * std::log2(hertz / 440)) + 57;
    return fmt::format("{}{}", kNames[above_c0 % 12], above_c0 / 12);
}

}  // namespace

std::string Voice::text() const {
    if (hertz == 0) return timbre;
    return fmt::format("{}{}{:.0f} Hz{}{}", note, note.empty() ? "" : ", ", hertz,
                       timbre.empty() ? "" : ", ", timbre);
}

std::vector<Voice> channels_of(const Console& console) {
    struct Kind {
        std::string_view name;
        int steps;  // in a wave; 1 if it has no pitch
        std::array<std::string_view, 4> timbres;
    };
    constexpr std::array<std::string_view, 4> kDuties{"12.5% duty", "25% duty", "50% duty",
                                                      "75% duty"};
    constexpr Kind kKinds[] = {{"Pulse 1", 8, kDuties},
                               {"Pulse 2", 8, kDuties},
                               {"Triangle", 32, {}},
                               {"Noise", 1, {"hiss", "buzz"}},
                               {"Sample", 1, {"once", "looping"}}};
    std::vector<Voice> channels;
    for (const ChannelView& view : console.apu()) {
        const Kind& kind = kKinds[channels.size()];
        const double hertz = cpu_hertz(console.region()) / std::max(view.period * kind.steps, 1);
        channels.push_back({view, kind.name, hertz, kind.steps > 1 ? note_name(hertz) : "",
                            std::string(kind.timbres[view.mode & 3])});
    }
    for (const ExpansionChannelView& view : console.expansion_channels()) {
        channels.push_back({{.active = true, .volume = view.volume},
                            view.name,
                            view.hertz,
                            note_name(view.hertz),
                            std::string(view.timbre),
                            true});
    }
    return channels;
}

}  // namespace ringside::machine
