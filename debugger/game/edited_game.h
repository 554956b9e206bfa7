// Changed copies of a game, read and written as whole images or as patches.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "game/game.h"

namespace ringside::game {

struct OtherImage {
    std::vector<uint8_t> file;
    std::shared_ptr<const Rom> rom;
};

// The path is a patch to apply to the game, or another ROM or zip.
OtherImage read_other_image(const Game& game, const std::filesystem::path& path);

// The path's ending picks the form: .ips, .bps or .nes; bare bytecode may have any other. A patch
// includes those that the game was opened with. Refuses to replace the ROM or profile itself.
void write_edited_game(const Game& game, std::span<const uint8_t> image,
                       const std::filesystem::path& path);

}  // namespace ringside::game
