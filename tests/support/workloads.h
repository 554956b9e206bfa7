// The four public games and demos on which speed and exactness are measured.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/movies/movie.h"

namespace ringside::test {

struct Workload {
    // Whether the suites folder has its files.
    bool is_present() const;
    // Its input, frame by frame.
    formats::Movie movie(uint64_t frames) const;

    std::string name;
    std::filesystem::path rom;
    std::string input_list{};
    std::filesystem::path replay{};  // an R08 file, in place of the list
};

const std::array<Workload, 4>& workloads();
// Those that are present or, if none is, the demo cart.
std::vector<Workload> present_workloads();

}  // namespace ringside::test
