// A folder for a test's files, removed afterwards.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace ringside::test {

// Its name has a space and a non-ASCII letter, so that every test tries such a path.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& folder() const { return folder_; }
    std::string path(std::string_view name) const { return folder_ / name; }
    // These return the file's path.
    std::string write(std::string_view name, std::string_view text) const;
    std::string write(std::string_view name, std::span<const uint8_t> bytes) const;
    std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace ringside::test
