// Movie files, as bytes. Readers throw Error, naming the line, on what they cannot play.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "formats/movies/movie.h"

namespace ringside::formats {

// FCEUX's format, with a text or a binary input log.
Movie parse_fm2(std::string_view file);
// Writes the frames only: record a movie of strobes frame by frame first.
std::string format_fm2(const Movie& movie);

// BizHawk's format is a zip; these are its "Header.txt", "Input Log.txt" and "SyncSettings.json".
Movie parse_bk2(std::string_view header, std::string_view input_log,
                std::string_view settings = {});

// The replay devices' format: two bytes for each strobe of the pads.
Movie parse_r08(std::span<const uint8_t> file);

}  // namespace ringside::formats
