// The checksums by which movies and cart databases name a ROM.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/game.h"

namespace ringside::game {

std::vector<uint8_t> md5_of(std::span<const uint8_t> bytes);
std::vector<uint8_t> sha1_of(std::span<const uint8_t> bytes);

// Of PRG and CHR, like Rom::crc32.
std::vector<uint8_t> rom_md5(const Game& game);
std::vector<uint8_t> rom_sha1(const Game& game);

}  // namespace ringside::game
