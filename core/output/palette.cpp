// The PPU makes no RGB. It switches between two voltages, twelve phases to a colour cycle; this
// decodes that square wave as a television does. Voltages: NESdev wiki, "NTSC video".
#include <algorithm>
#include <cmath>
#include <numbers>

#include "ringside/picture.h"

namespace ringside {
namespace {

constexpr std::array kLowVolts = {0.228, 0.312, 0.552, 0.880};
constexpr std::array kHighVolts = {0.616, 0.840, 1.100, 1.100};
constexpr double kBlackVolts = 0.312;
constexpr double kWhiteVolts = 1.100;
constexpr double kEmphasisAttenuation = 0.816;
constexpr int kPhases = 12;
constexpr double kSaturation = 1.6;

bool in_phase(int hue, int phase) { return (hue + phase) % kPhases < kPhases / 2; }

// 0 is black and 1 is white.
double signal_level(int signal, int phase) {
    const int hue = signal & 15;
    if (hue >= 14) return 0;
    const int luma = signal >> 4 & 3;
    const bool high = hue == 0 || (hue < 13 && in_phase(hue, phase));
    const bool attenuated = ((signal & 0x40) != 0 && in_phase(0, phase)) ||
                            ((signal & 0x80) != 0 && in_phase(4, phase)) ||
                            ((signal & 0x100) != 0 && in_phase(8, phase));
    const double volts = (high ? kHighVolts : kLowVolts)[luma];
    return (volts * (attenuated ? kEmphasisAttenuation : 1) - kBlackVolts) /
           (kWhiteVolts - kBlackVolts);
}

uint32_t to_byte(double level) { return std::lround(std::clamp(level, 0.0, 1.0) * 255); }

uint32_t decode(int signal) {
    double y = 0;
    double u = 0;
    double v = 0;
    for (int phase = 0; phase < kPhases; phase++) {
        const double level = signal_level(signal, phase) / kPhases;
        // The colour burst is hue 8, which lies on the negative U axis.
        const double angle = 2 * std::numbers::pi * (phase - 0.5) / kPhases;
        y += level;
        u += level * kSaturation * std::cos(angle);
        v -= level * kSaturation * std::sin(angle);
    }
    return 0xFF000000 | to_byte(y + 1.140 * v) << 16 | to_byte(y - 0.395 * u - 0.581 * v) << 8 |
           to_byte(y + 2.032 * u);
}

}  // namespace

const ColorTable& default_palette() {
    static const ColorTable palette = [] {
        ColorTable decoded{};
        for (size_t signal = 0; signal < decoded.size(); signal++) decoded[signal] = decode(signal);
        return decoded;
    }();
    return palette;
}

}  // namespace ringside
