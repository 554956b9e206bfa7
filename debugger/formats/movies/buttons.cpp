#include "formats/movies/buttons.h"

#include <fmt/core.h>

#include <cctype>

#include "text/numbers.h"
#include "text/text.h"

namespace ringside::formats {

uint8_t parse_buttons(std::string_view letters) {
    // As letters, this word would be Select, Start, A and Right.
    if (equal_ignoring_case(letters, "start")) return button::kStart;
    uint8_t pad = 0;
    for (const unsigned char letter : letters) {
        if (letter == '.' || letter == '+') continue;
        const size_t bit = kButtonLetters.find(static_cast<char>(std::toupper(letter)));
        if (bit == std::string_view::npos) {
            throw Error(
                fmt::format("{} is not a set of buttons; use R, L, D, U, T (Start), "
                            "S (Select), B and A",
                            in_quotes(letters)));
        }
        pad |= 1 << bit;
    }
    return pad;
}

std::string button_columns(uint8_t pad) {
    std::string columns(kButtonLetters);
    for (size_t bit = 0; bit < columns.size(); ++bit) {
        if (!(pad >> bit & 1)) columns[bit] = '.';
    }
    return columns;
}

std::string button_letters(uint8_t pad) {
    std::string letters = button_columns(pad);
    std::erase(letters, '.');
    return letters;
}

void apply_input_list(Movie& movie, std::string_view list, uint64_t origin) {
    std::optional<uint64_t> previous;
    const auto hold_until = [&](uint64_t end) {
        if (end > movie.frames.size()) movie.resize(end);
        for (uint64_t frame = previous.value_or(end); frame < end; ++frame) {
            movie.frames[frame].pads[0] = movie.held_after[0];
        }
    };
    for (const std::string_view entry : split(list, ',')) {
        if (trim(entry).empty()) continue;
        std::string_view letters = entry;
        const auto number = parse_number(trim(take_until(letters, ':')));
        if (!number || entry.find(':') == std::string_view::npos) {
            throw Error(fmt::format("{} is not FRAME:BUTTONS, as in 120:T,126:", in_quotes(entry)));
        }
        const uint64_t frame = origin + *number;
        if (previous && frame < *previous) {
            throw Error(fmt::format("{} is out of order; frames must rise", in_quotes(entry)));
        }
        hold_until(frame);
        movie.held_after[0] = parse_buttons(trim(letters));
        previous = frame;
    }
    hold_until(movie.frames.size());
}

std::vector<uint8_t> parse_presses(std::string_view list) {
    Movie movie;
    apply_input_list(movie, list);
    if (movie.held_after[0] != 0 || movie.frames.empty() || movie.frames.size() > kMaxPressFrames) {
        throw Error(fmt::format("{} must press something and let go within {} frames, as in 0:L,8:",
                                in_quotes(list), kMaxPressFrames));
    }
    std::vector<uint8_t> pads;
    pads.reserve(movie.frames.size());
    for (const FrameInput& frame : movie.frames) pads.push_back(frame.pads[0]);
    return pads;
}

}  // namespace ringside::formats
