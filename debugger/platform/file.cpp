#include "platform/file.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "text/text.h"

namespace ringside::platform {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Throws the cause that the system gave, unless its call succeeded.
void require_system(bool succeeded, std::string_view action) {
    if (succeeded) return;
    throw Error(fmt::format("cannot {} it: {}", action, std::generic_category().message(errno)));
}

OpenFile open_and_write(const fs::path& path, const char* mode, std::span<const uint8_t> bytes) {
    OpenFile file(std::fopen(path.c_str(), mode));
    require_system(file != nullptr, "write");
    require_system(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()),
                   "write");
    require_system(std::fflush(file.get()) == 0, "write");
    return file;
}

// Writes a new file beside the old one, waits until it is on the disk, and renames it.
void replace_file(const fs::path& path, std::span<const uint8_t> bytes, const struct stat* old) {
    if (old) require_system(access(path.c_str(), W_OK) == 0, "write");
    const fs::path draft = path.parent_path() / fmt::format(".ringside-{}.tmp", gettid());
    unlink(draft.c_str());
    try {
        const OpenFile file = open_and_write(draft, "wbx", bytes);
        if (old) fchmod(fileno(file.get()), old->st_mode);
        require_system(fsync(fileno(file.get())) == 0, "write");
        require_system(std::rename(draft.c_str(), path.c_str()) == 0, "write");
    } catch (const Error&) {
        unlink(draft.c_str());
        throw;
    }
}

// Where the path leads, even if nothing is there yet, so that a link stays a link.
fs::path past_links(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code not_a_link;
    for (int links = 0; links < kMostLinks; ++links) {
        const fs::path next = fs::read_symlink(path, not_a_link);
        if (not_a_link) return path;
        path = path.parent_path() / next;
    }
    throw Error("cannot write it: its links go round in a circle");
}

}  // namespace

void SizeLimit::check(uint64_t size) const {
    if (size <= bytes) return;
    throw Error(fmt::format("too large; the limit for {} is {} MiB", what, bytes >> 20));
}

std::vector<uint8_t> read_file(const fs::path& path, const SizeLimit& limit) {
    return naming_file(path, [&] {
        const OpenFile file(std::fopen(path.c_str(), "rb"));
        struct stat status {};
        require_system(file && fstat(fileno(file.get()), &status) == 0, "read");
        limit.check(status.st_size);
        std::vector<uint8_t> bytes;
        bytes.reserve(status.st_size);
        // A pipe has no size, so the limit is checked again as it is read.
        std::array<uint8_t, 1 << 16> block{};
        while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
            limit.check(bytes.size() + count);
            bytes.insert(bytes.end(), block.begin(), block.begin() + count);
        }
        require_system(!std::ferror(file.get()), "read");
        return bytes;
    });
}

std::string read_text_file(const fs::path& path) {
    const std::vector<uint8_t> bytes = read_file(path, kTextLimit);
    std::string text(naming_file(path, [&] { return without_bom(as_text(bytes)); }));
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
    }
    return text;
}

void write_file(const fs::path& path, std::span<const uint8_t> bytes) {
    naming_file(path, [&] {
        struct stat old {};
        if (stat(path.c_str(), &old) != 0) return replace_file(past_links(path), bytes, nullptr);
        std::error_code unresolved;
        const fs::path target = fs::canonical(path, unresolved);
        if (S_ISREG(old.st_mode) && !unresolved) return replace_file(target, bytes, &old);
        open_and_write(path, "wb", bytes);  // a pipe or a device
    });
}

void write_file(const fs::path& path, std::string_view text) { write_file(path, bytes_of(text)); }

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

void fail_on_file(const fs::path& path, std::string_view cause) {
    throw Error(fmt::format("{}: {}", printable(path.string()), cause));
}

}  // namespace ringside::platform
