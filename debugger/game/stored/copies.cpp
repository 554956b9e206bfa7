#include "game/stored/copies.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "platform/file.h"

namespace ringside::game {
namespace {

namespace fs = std::filesystem;

constexpr platform::SizeLimit kCopyLimit{"a file to copy", platform::kMovieLimit.bytes};

fs::path backup_path(const fs::path& file, int number) {
    return file.string() + (number == 1 ? ".bak" : fmt::format(".{}.bak", number));
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void copy_whole(const fs::path& from, const fs::path& to) {
    platform::write_file(to, platform::read_file(from, kCopyLimit));
    std::error_code timeless;
    fs::last_write_time(to, fs::last_write_time(from, timeless), timeless);
}

fs::path keep_backup(const fs::path& file) {
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) return {};
    fs::path newest = backup_path(file, 1);
    if (fs::is_regular_file(newest, absent)) {
        if (platform::read_file(newest, kCopyLimit) == platform::read_file(file, kCopyLimit))
            return newest;
        for (int number = kMostBackups; number > 1; --number) {
            fs::rename(backup_path(file, number - 1), backup_path(file, number), absent);
        }
    }
    copy_whole(file, newest);
    return newest;
}

const fs::path& with_folder(const fs::path& file) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (error)
        platform::fail_on_file(file.parent_path(), "cannot make this folder: " + error.message());
    return file;
}

}  // namespace ringside::game
