// A lock that one holder has at a time, across processes. The system frees it if the holder dies.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace ringside::platform {

// The path is a file kept only for this, since write_file() replaces the file that it writes.
// It is made if it is absent. Both ways of locking throw Error if it cannot be.
class FileLock {
public:
    // Waits for its turn.
    explicit FileLock(const std::filesystem::path& path);
    // Gives nothing if another holds the lock.
    static std::optional<FileLock> try_lock(const std::filesystem::path& path);

    FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FileLock();

private:
    FileLock() = default;
    bool acquire(const std::filesystem::path& path, bool waits);

    int descriptor_ = -1;
};

}  // namespace ringside::platform
