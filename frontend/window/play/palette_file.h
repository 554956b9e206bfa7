// Palettes in the common .pal format: red, green and blue bytes for 64 colours, or for all 512
// combinations of colour and emphasis.
#pragma once

#include <cstdint>
#include <span>

#include "ringside/picture.h"

namespace ringside::window {

// Throws Error if the size is neither.
ColorTable parse_palette(std::span<const uint8_t> file);

}  // namespace ringside::window
