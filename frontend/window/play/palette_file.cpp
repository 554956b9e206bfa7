#include "window/play/palette_file.h"

#include <fmt/format.h>

#include "ringside/error.h"

namespace ringside::window {

ColorTable parse_palette(std::span<const uint8_t> file) {
    constexpr size_t kPlainColors = 64;
    // Emphasising a channel darkens the other two by about this much.
    constexpr double kAttenuation = 0.816;
    ColorTable table{};
    const bool has_emphasis = file.size() == 3 * table.size();
    if (!has_emphasis && file.size() != 3 * kPlainColors) {
        throw Error(fmt::format("has {} bytes, but a palette has 192 or 1536", file.size()));
    }
    for (size_t signal = 0; signal < table.size(); ++signal) {
        const size_t entry = has_emphasis ? signal : signal % kPlainColors;
        const size_t emphasis = has_emphasis ? 0 : signal / kPlainColors;
        table[signal] = 0xFF;
        for (size_t channel = 0; channel < 3; ++channel) {
            const bool is_darkened = (emphasis & ~(1U << channel)) != 0;
            const double level = file[3 * entry + channel] * (is_darkened ? kAttenuation : 1);
            table[signal] = table[signal] << 8 | static_cast<uint8_t>(level);
        }
    }
    return table;
}

}  // namespace ringside::window
