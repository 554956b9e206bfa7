#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ringside::formats {

// Something to do with pad 1, in any kind of game.
struct ButtonSequence {
    std::string name;
    std::vector<uint8_t> pads;  // one for each frame
};

}  // namespace ringside::formats
