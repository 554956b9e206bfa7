// Where the console's picture goes in a given room.
#pragma once

#include <imgui.h>

#include "ringside/rom.h"
#include "window/shell/settings.h"

namespace ringside::window {

struct ScreenShape {
    ImVec2 corner;  // of the visible part, from the room's corner
    ImVec2 size;
    ImVec2 pixel;  // the size of one of the console's pixels
};

ScreenShape fit_screen(ImVec2 room, const Settings& settings, Region region);

}  // namespace ringside::window
