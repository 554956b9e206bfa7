#include "window/play/screen_shape.h"

#include <algorithm>
#include <cmath>

#include "ringside/picture.h"

namespace ringside::window {

ScreenShape fit_screen(ImVec2 room, const Settings& settings, Region region) {
    // The rate of square pixels on a television line, over the PPU's dot rate.
    const float television_aspect = region == Region::Ntsc ? 8.0F / 7 : 7'375'000.0F / 5'320'342;
    const float aspect = settings.television_pixels ? television_aspect : 1;
    const Overscan& cut = settings.overscan;
    const float columns = Picture::kWidth - cut.left - cut.right;
    const float lines = Picture::kHeight - cut.top - cut.bottom;

    float scale = std::min(room.x / (columns * aspect), room.y / lines);
    if (settings.integer_scaling && scale > 1) scale = std::floor(scale);
    const ImVec2 size(std::round(columns * aspect * scale), std::round(lines * scale));
    return {.corner = {std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2)},
            .size = size,
            .pixel = {size.x / columns, size.y / lines}};
}

}  // namespace ringside::window
