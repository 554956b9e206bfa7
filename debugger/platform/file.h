// Whole files, read within a limit and written so that no crash leaves half of one.
// Everything here throws Error with a line that begins with the file's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/error.h"

namespace ringside::platform {

struct SizeLimit {
    std::string_view what;  // completes "the limit for ..."
    size_t bytes = 0;

    // Throws Error, naming the limit, if the size is past it.
    void check(uint64_t size) const;
};

inline constexpr SizeLimit kRomLimit{"a ROM", size_t{64} << 20};
inline constexpr SizeLimit kPatchLimit{"a patch", size_t{64} << 20};
inline constexpr SizeLimit kStateLimit{"a saved state", size_t{64} << 20};
inline constexpr SizeLimit kMovieLimit{"a movie", size_t{256} << 20};
inline constexpr SizeLimit kTextLimit{"a text file", size_t{32} << 20};

std::vector<uint8_t> read_file(const std::filesystem::path& path, const SizeLimit& limit);
// Profiles, script sources, symbols and settings. Drops a byte-order mark, and ends with LF a
// line that ends with CR alone, which TOML does not allow.
std::string read_text_file(const std::filesystem::path& path);

// Whatever happens, the path holds the old file or the new one, whole. The folder must exist.
void write_file(const std::filesystem::path& path, std::span<const uint8_t> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

// In lower case, with the dot.
std::string extension_of(const std::filesystem::path& path);

[[noreturn]] void fail_on_file(const std::filesystem::path& path, std::string_view cause);

// Returns what the action does; if it throws Error, puts the file's name before the message.
template <typename Action>
auto naming_file(const std::filesystem::path& path, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        fail_on_file(path, error.what());
    }
}

}  // namespace ringside::platform
