// A whole history as one file. It holds no part of the game's ROM but the bytes that were edited.
// docs/formats.md describes it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "history/tree.h"
#include "platform/file.h"

namespace ringside::history {

inline constexpr platform::SizeLimit kSessionLimit{"a session, once inflated,", size_t{1} << 30};

struct SavedSession {
    Tree tree;
    uint64_t frame_zero = 0;  // the Console::frame() that users call frame 0
};

// The ROM is the game's as it was opened, before any edit.
std::vector<uint8_t> format_session(const Tree& tree, uint64_t frame_zero, const Rom& rom);
// Throws Error if the file is damaged, too new or for another ROM.
SavedSession read_session(const std::filesystem::path& path, const std::shared_ptr<const Rom>& rom);

}  // namespace ringside::history
