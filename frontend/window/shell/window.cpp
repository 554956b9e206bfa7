#include "window/window.h"

#include <SDL.h>

#include <string_view>
#include <utility>

#include "window/shell/app.h"

namespace ringside {

bool has_display() {
    if (SDL_VideoInit(nullptr) != 0) return false;
    // With no screen, SDL settles for a driver that draws nowhere.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    SDL_VideoQuit();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

int run_window(Launch launch) {
    ui::App(std::move(launch)).run();
    return 0;
}

}  // namespace ringside
