#include "discovery/discovered.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "discovery/draft/draft.h"
#include "scripts/assembler/assembler.h"
#include "scripts/listing/source.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/flow_check.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::test {

Discovered::Discovered(const game::LaunchOptions& options, uint64_t frames)
    : launched(launch(options)),
      playback(discovery::Playback::of(launched.console, launched.movie, frames)),
      found(discovery::discover(playback, launched.game.symbols.get())),
      draft(discovery::draft_profile(found, launched.game.name, discovery::scripts_of(found))),
      profile(scripts::parse_profile(draft, "draft.toml")) {}

const discovery::Candidate& Discovered::fetching_at(uint32_t prg_offset) const {
    for (const discovery::Candidate& candidate : found.candidates) {
        if (std::ranges::count(candidate.fetch, prg_offset) != 0) return candidate;
    }
    throw Error("no candidate fetches at offset " + std::to_string(prg_offset));
}

size_t Discovered::script_count() const { return discovery::scripts_of(found).size(); }

void Discovered::expect_sound_listing() const {
    EXPECT_EQ(mismatch(*profile, *found.rom), std::nullopt);
    const scripts::Listing listing(profile, found.rom);
    EXPECT_EQ(listing.lines().empty(), profile->tiers.empty());
    scripts::Position end;
    for (const auto& [position, line] : listing.lines()) {
        EXPECT_TRUE(line.opcode || line.is_data) << line.text;
        EXPECT_LE(end, position) << line.text;
        end = line.end();
    }
    const std::string source = scripts::source_text(listing, scripts::lines_of(listing));
    EXPECT_TRUE(assemble(listing, source, "draft.s").rom->prg == found.rom->prg);
}

void Discovered::expect_draft_foretells_run() const {
    scripts::FlowCheck check(profile, found.rom);
    playback.watch(check, {});
    for (const auto& it : check.disagreements()) ADD_FAILURE() << it.message << '\n' << draft;
    for (size_t tier = 0; tier < profile->tiers.size(); ++tier) {
        EXPECT_EQ(check.fetches(tier), found.candidates[tier].fetches);
    }
}

std::map<uint8_t, int> lengths_from(std::string_view text) {
    std::map<uint8_t, int> lengths;
    for (std::string_view entry : split(text, ' ')) {
        std::string_view values = take_until(entry, ':');
        const int64_t first = parse_hex(take_until(values, '-')).value();
        for (int64_t value = first; value <= parse_hex(values).value_or(first); ++value) {
            lengths[value] = static_cast<int>(parse_number(entry).value_or(0));
        }
    }
    return lengths;
}

std::map<uint8_t, int> lengths_of(const discovery::Candidate& candidate,
                                  const std::map<uint8_t, int>& wanted) {
    std::map<uint8_t, int> lengths;
    for (const auto& [value, length] : wanted) {
        const discovery::OpcodeFacts* opcode = candidate.find(value);
        lengths[value] = opcode ? opcode->fixed_length().value_or(0) : -1;
    }
    return lengths;
}

}  // namespace ringside::test
