// The protocol by which test ROMs report. Once $6001-$6003 hold DE B0 61, $6000 is $80 while the
// test runs, $81 when it wants a reset, and otherwise its result; text for people starts at $6004.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/movies/movie.h"

namespace ringside::formats {

struct SelfTest {
    bool passed() const { return result == 0; }

    bool has_protocol = false;
    std::optional<uint8_t> result;  // absent if the frames ran out first
    std::string report;
};

// Runs until the ROM has a result, for at most that many frames.
SelfTest run_self_test(Console& console, uint64_t frames, const Movie& movie = {},
                       const RunOptions& options = {});

}  // namespace ringside::formats
