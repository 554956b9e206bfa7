// Where tests find their files.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "ringside/rom.h"

// Reports the test as skipped, naming the outside file that it lacks.
#define SKIP_WITHOUT(file) \
    if (!std::filesystem::exists(file)) GTEST_SKIP() << (file) << " is absent"

namespace ringside::test {

// Under $RINGSIDE_SUITES, by default ringside/suites in the user's cache folder.
std::filesystem::path suite_path(std::string_view name);
std::filesystem::path source_path(std::string_view name);
std::filesystem::path build_path(std::string_view name);

std::vector<uint8_t> file_bytes(const std::filesystem::path& path);
std::shared_ptr<const Rom> rom_at(const std::filesystem::path& path);

}  // namespace ringside::test
