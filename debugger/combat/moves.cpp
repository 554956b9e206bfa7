#include "combat/moves.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/movies/buttons.h"
#include "text/text.h"

namespace ringside::combat {
namespace {

formats::ButtonSequence parse_move(std::string_view word, uint32_t hold,
                                   std::span<const scripts::Move> known) {
    std::string names;
    for (const scripts::Move& move : known) {
        if (equal_ignoring_case(move.name, word)) return move;
        names += (names.empty() ? "; the moves are " : ", ") + move.name;
    }
    try {
        const uint8_t pad = formats::parse_buttons(word);
        if (pad == 0) throw Error("a move needs a button");
        return {.name = formats::button_letters(pad), .pads = std::vector(hold, pad)};
    } catch (const Error& error) {
        throw Error(error.what() + names);
    }
}

}  // namespace

const scripts::Combat& combat_of(const scripts::Profile& profile) {
    if (profile.combat) return *profile.combat;
    throw Error(fmt::format("the profile {} has no [combat] section to name the moves and attacks",
                            profile.name));
}

std::vector<formats::ButtonSequence> parse_moves(std::string_view text, uint32_t hold,
                                                 const scripts::Profile* profile) {
    if (text.find(':') != std::string_view::npos) {
        return {{std::string(trim(text)), formats::parse_presses(text)}};
    }
    std::span<const scripts::Move> known;
    if (profile && profile->combat) known = profile->combat->moves;
    std::vector<formats::ButtonSequence> moves;
    for (const std::string_view word : split(text, ',')) {
        moves.push_back(parse_move(trim(word), hold, known));
    }
    if (moves.empty()) throw Error("a move needs a button");
    return moves;
}

void FrameSet::add(int64_t frame) {
    if (empty() || runs_.back().last + 1 != frame) runs_.push_back({frame, frame});
    runs_.back().last = frame;
}

std::string FrameSet::text() const {
    std::string words;
    for (const Run& run : runs_) {
        words += fmt::format("{}{}", words.empty() ? "" : " ", run.first);
        if (run.last != run.first) words += fmt::format("..{}", run.last);
    }
    return words;
}

}  // namespace ringside::combat
