#include <fmt/format.h>

#include "games.h"
#include "support/errors.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;

scripts::Listing small_game(const std::vector<uint8_t>& bytes, std::string_view more_keys = "") {
    return raw_game(fmt::format("roots = 0\n{}\n{}", more_keys, kSmallOpcodes), bytes);
}

// The expected lines are those of roms-test/demo/scripts/rivet.inc.
TEST(Listing, SpellsTheDemosScriptsAsItsSourceDoes) {
    EXPECT_THAT(script_text(demo_game(), "full_steam"),
                ElementsAre("set_loop 2", "play uppercut", "pause 12", "loop full_steam_again",
                            "return_to_main"));
    EXPECT_EQ(line_at(demo_game(), "0:808C").reading, "at 0:20, make brisk the main behavior");
    EXPECT_EQ(line_at(demo_game(), "0:80DA").reading, "play hook (75%) or feint (25%)");
}

TEST(Listing, GivesABranchItsOdds) {
    const scripts::Line& chance = line_at(demo_game(), "0:80E4");
    ASSERT_EQ(chance.edges.size(), 2);
    EXPECT_EQ(chance.edges[0].to, demo_game().locate("steady_taunt"));
    EXPECT_EQ(chance.edges[0].chance, 64 / 256.0);
    EXPECT_EQ(chance.edges[1].chance, 192 / 256.0);
}

TEST(Listing, ASceneHasOnlyItsOwnScripts) {
    const scripts::Listing tusk(demo_game().shared_profile(), demo_game().rom(), 1);
    EXPECT_FALSE(tusk.find_label("full_steam"));
    EXPECT_TRUE(tusk.find_label("tusk_match"));
    EXPECT_TRUE(tusk.find(scripts::Position::ram(0x0516)));
}

TEST(Listing, DecodesEachKindOfOperand) {
    EXPECT_THAT(
        script_text(small_game({0x13, 0x1F, 0x32, 0xFF, 5, 0x25, 'a',  '"',  0,    0x26, 'b', 0,
                                0,    0,    0,    0,    0, 0,    0x21, 0xED, 0x22, 2,    0}),
                    "0:0"),
        ElementsAre("wait 3", "sleep", "put -1, 5", R"(say "a\"")", R"(tag "b")", "skip loc_0_0001",
                    "again loc_0_0002", "stop"));
}

TEST(Listing, NeverGuessesAtAnUnknownOrCutShortOpcode) {
    EXPECT_THAT(script_text(small_game({0x11, 0x7E, 0x11, 0}), "0:0"),
                ElementsAre("wait 1", "unknown_7E"));
    EXPECT_THAT(script_text(small_game({0x25, 'a', 'b'}), "0:0"), ElementsAre("unknown_25"));
}

TEST(Listing, TakesAChainByteOnlyAfterAnOpcodeThatChains) {
    EXPECT_THAT(script_text(small_game({0x11, 0, 0x1F, 0}, "chain_byte = 0"), "0:0"),
                ElementsAre("wait 1 +", "sleep", "stop"));
}

TEST(Listing, GoesOnAfterACallOnlyIfItCanReturn) {
    EXPECT_TRUE(small_game({0x23, 4, 0, 0, 0x24}).find(scripts::Position::rom(3)));
    EXPECT_FALSE(small_game({0x23, 4, 0, 0, 0}).find(scripts::Position::rom(3)));
    // It waits in a loop until the engine sends it on to a return.
    EXPECT_TRUE(raw_game("roots = [0, { at = 7, base = 4 }]" + kSmallOpcodes,
                         {0x23, 4, 0, 0, 0x20, 4, 0, 0x24})
                    .find(scripts::Position::rom(3)));
}

TEST(Listing, EndsOnLoopsAndOnDeepCalls) {
    EXPECT_EQ(small_game({0x20, 0, 0}).lines().size(), 1);
    EXPECT_EQ(small_game({0x23, 0, 0, 0x24}).lines().size(), 2);
    std::vector<uint8_t> chain;
    for (int next = 4; next <= 40'000; next += 4) {
        chain.insert(chain.end(),
                     {0x23, static_cast<uint8_t>(next), static_cast<uint8_t>(next >> 8), 0x24});
    }
    EXPECT_EQ(small_game(chain).lines().size(), 20'000);
}

TEST(Listing, RefusesAProfileThatWouldTakeTooLong) {
    // Each of many roots runs on through all the others.
    const std::vector<uint8_t> waits(20'000, 0x11);
    std::string roots = "roots = [0";
    for (int i = 1; i < 20'000; ++i) roots += fmt::format(",{}", i);
    EXPECT_ERROR(raw_game(roots + "]" + kSmallOpcodes, waits), "too many");

    // Each line copies a long block, or tries every random value.
    EXPECT_ERROR(raw_game("roots = 0\nop = { code = '11', name = 'copy', writes = "
                          "{ to = 0, from = 0, count = 8192 } }",
                          waits),
                 "too many");
    std::vector<uint8_t> choices(1'000'000, 0x11);
    EXPECT_ERROR(raw_game("roots = 0\nop = { code = '11', name = 'roll', pick = 'random & 1' }\n"
                          "[random]\nvalue = '[0]'\nrange = 65536",
                          choices),
                 "too many");
}

}  // namespace
}  // namespace ringside::test
