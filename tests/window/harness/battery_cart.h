// Carts with a battery, and what tests do with them in the window.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <vector>

#include "support/small_cart.h"
#include "window/harness/window_driver.h"

namespace ringside::test {

inline std::vector<uint8_t> with_battery(std::vector<uint8_t> file) {
    file[6] |= 2;
    return file;
}

// It counts its starts at $6000.
inline std::vector<uint8_t> start_counter_file() {
    return with_battery(small_cart_file({0xEE, 0x00, 0x60}));
}

// It counts frames at $6000, from the first NMI.
inline std::vector<uint8_t> frame_counter_file() {
    return with_battery(
        small_cart_file(store(0x2000, 0x80) + Code{0x4C, 0x00, 0xE0}, {0xEE, 0x00, 0x60}));
}

// These two need the Machine layout.
inline void show_memory(WindowDriver& window, const std::string& space) {
    window.click("CPU bus");
    window.click(space);
}

inline void type_byte(WindowDriver& window, int address, int value) {
    window.click(fmt::format("byte {:04X}", address));
    window.type(fmt::format("{:02x}", value));
}

}  // namespace ringside::test
