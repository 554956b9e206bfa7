// Copies and backups of the user's files. These throw Error.
#pragma once

#include <filesystem>
#include <vector>

namespace ringside::game {

// In order of name, without hidden ones. A folder that is not there has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

// The copy appears whole or not at all, and keeps the time of the original.
void copy_whole(const std::filesystem::path& from, const std::filesystem::path& to);

// Copies the file, if there is one, to FILE.bak, and returns that path or else an empty one. Older
// backups move on to FILE.2.bak and so on, up to kMostBackups.
std::filesystem::path keep_backup(const std::filesystem::path& file);
inline constexpr int kMostBackups = 20;

// Makes the folder that is to hold this file, and returns the file's path.
const std::filesystem::path& with_folder(const std::filesystem::path& file);

}  // namespace ringside::game
