#include "discovery/draft/draft.h"

#include <gmock/gmock.h>

#include <random>

#include "scripts/profile/loader.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

// A draft of one tier in which each value has that length; 0 leaves it unknown.
scripts::ProfilePointer draft_with_lengths(const std::vector<int>& lengths) {
    discovery::Discovery found;
    found.rom = rom_at(build_path("carts/ranges.nes"));
    discovery::Candidate& candidate = found.candidates.emplace_back();
    candidate.name = "script";
    for (size_t value = 0; value < lengths.size(); ++value) {
        if (lengths[value] == 0) continue;
        discovery::OpcodeFacts& opcode = candidate.opcodes.emplace_back();
        opcode.value = value;
        opcode.handler = opcode.shape.length = lengths[value];
        opcode.name = "op" + std::to_string(opcode.handler);
        opcode.effects = {.waits = true, .timer_offset = 1};
    }
    return scripts::parse_profile(draft_profile(found, "a \"game\"", scripts_of(found)), "draft");
}

void expect_each_value_matched(std::mt19937& random) {
    const int bits = random() % 256;
    const int border = random() % 256;
    std::vector<int> lengths(256);
    for (int value = 0; value < 256; ++value)
        lengths[value] = (value & bits) == bits ? 1 : value < border ? 2 : 3;
    for (const int odd_one : {0, 1, 4, 200}) lengths[random() % 256] = odd_one;
    const scripts::ProfilePointer profile = draft_with_lengths(lengths);
    for (int value = 0; value < 256; ++value) {
        const uint8_t code[] = {static_cast<uint8_t>(value)};
        const scripts::Opcode* opcode = profile->tiers[0].match(code);
        ASSERT_EQ(opcode ? opcode->name : "op0", "op" + std::to_string(lengths[value])) << value;
    }
}

TEST(Draft, MatchesEachValueToItsOwnOpcodeWhateverThePattern) {
    std::mt19937 random(1);
    for (int i = 0; i < 12; ++i) expect_each_value_matched(random);
}

}  // namespace
}  // namespace ringside::test
