// Buttons as text, in FM2's letters: RLDU, T for Start, S for Select, B and A.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/movies/movie.h"

namespace ringside::formats {

// The letter of each bit of a pad, from bit 0.
inline constexpr std::string_view kButtonLetters = "RLDUTSBA";

// Letters in any order and either case. Throws Error on any other character but `.` and `+`.
uint8_t parse_buttons(std::string_view letters);
// Such as "UB"; empty for no buttons.
std::string button_letters(uint8_t pad);
// Such as "...U..B.".
std::string button_columns(uint8_t pad);

// Gives pad 1 of the movie a list such as `120:T,126:`, in which each entry is held until the next.
// The list's frame 0 is the movie's frame `origin`. Throws Error if the list is malformed.
void apply_input_list(Movie& movie, std::string_view list, uint64_t origin = 0);

inline constexpr uint32_t kMaxPressFrames = 3600;
// The pad in each frame of such a list, which must let go in the end. Throws Error.
std::vector<uint8_t> parse_presses(std::string_view list);

}  // namespace ringside::formats
