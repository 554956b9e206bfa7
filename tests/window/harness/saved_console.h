// Looks inside the window's console, by way of a saved state.
#pragma once

#include <memory>
#include <string>

#include "ringside/console.h"
#include "support/paths.h"
#include "window/harness/window_driver.h"

namespace ringside::test {

// Saves the chosen slot, which must be the first.
inline Console saved_console(WindowDriver& window, const std::filesystem::path& rom) {
    window.press("F2");
    Console console(rom_at(rom));
    console.load_state(file_bytes(window.files.path(window.game_file("1.state"))));
    return console;
}

}  // namespace ringside::test
