// Profiles that name symbols in place of addresses, and tiers that run several times over.
#include <gmock/gmock.h>

#include <regex>

#include "demo/examples.h"
#include "scripts/profile/loader.h"
#include "support/errors.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// "frame thread instruction" for each line, with the addresses left out.
std::vector<std::string> trace_fireflies(const std::string& cart, const std::string& extension) {
    const Finished done =
        run_ringside({"trace", built_cart(cart + ".nes"), "--frames", "45", "--symbols",
                      built_cart(cart + extension), "--profile", example_profile("fireflies")});
    EXPECT_EQ(done.status, 0) << done;
    std::vector<std::string> lines = done.lines();
    const int first = lines.empty() ? 0 : std::stoi(lines.front());
    const std::regex columns(" *[0-9]+ +firefly.([a-z]+) +[^ ]+ +([^;]*[^; ]) *;.*");
    for (std::string& line : lines) {
        line =
            std::to_string(std::stoi(line) - first) + std::regex_replace(line, columns, " $1 $2");
    }
    return lines;
}

TEST(BoundProfile, FollowsEachInstanceAndSurvivesARebuild) {
    ASSERT_NE(file_bytes(built_cart("fireflies.nes")),
              file_bytes(built_cart("fireflies-rebuilt.nes")));
    for (const char* cart : {"fireflies", "fireflies-rebuilt"}) {
        for (const char* extension : {".dbg", ".lbl"}) {
            EXPECT_THAT(trace_fireflies(cart, extension),
                        ElementsAre("0 third glow blue", "0 third rest 25", "0 second glow green",
                                    "0 second fly 2, 0, 20", "0 first fly 1, 0, 30",
                                    "20 second rest 10", "25 third glow pink", "25 third rest 25",
                                    "30 second fly -2, 0, 20", "30 first fly 0, 1, 30"))
                << cart << extension;
        }
    }
}

TEST(BoundProfile, ListsWithTheSourcesLabels) {
    EXPECT_THAT(
        run_ringside({"disasm", built_cart("fireflies.nes"), "--symbols",
                      built_cart("fireflies.dbg"), "--profile", example_profile("fireflies")})
            .out,
        testing::AllOf(HasSubstr("\nshuttle:\n"), HasSubstr("jump back_and_forth ")));
}

TEST(BoundProfile, AsksForItsSymbols) {
    EXPECT_THAT(run_ringside({"disasm", built_cart("fireflies.nes"), "--profile",
                              example_profile("fireflies")}),
                is_refusal({"fireflies.toml:", "--symbols"}));
}

scripts::ProfilePointer bound_profile(const std::string& text,
                                      const formats::ProfileSymbols& symbols) {
    return scripts::parse_profile("format = 1\nname = 'bound'\n" + text, "bound.toml", symbols);
}

TEST(BoundProfile, SuggestsThatAnUnknownNameIsASymbol) {
    EXPECT_ERROR(bound_profile("tier = [{ name = 'a', hook = 'fetch' }]", {}), "give --symbols");
}

TEST(BoundProfile, TellsSymbolsApartByCaseAndKeepsTheBuiltInNames) {
    const scripts::ProfilePointer profile =
        bound_profile("", {{"SPEED", {3}}, {"speed", {0x40}}, {"Lives", {9}}, {"frame", {0x41}}});
    EXPECT_EQ(profile->expression("SPEED").constant_value(), 3);
    EXPECT_EQ(profile->expression("speed").constant_value(), 0x40);
    EXPECT_EQ(profile->expression("lives").constant_value(), 9);
    EXPECT_EQ(profile->expression("frame").constant_value(), std::nullopt);
}

TEST(BoundProfile, FindsTheBanksOfEachKindOfBoard) {
    const auto layout = [](const formats::ProfileSymbols& symbols) {
        return bound_profile("cart.banks_from_symbols = true", symbols)->layout;
    };
    const scripts::Layout small_nrom = layout({{"reset", {0xC010, 0x0010}}});
    EXPECT_EQ(small_nrom.position(0, 0xE000), scripts::Position::rom(0x2000));

    const scripts::Layout unrom = layout({{"song", {0x8010, 0x10}}, {"reset", {0xC010, 0x1C010}}});
    EXPECT_EQ(unrom.position(0, 0xD000), scripts::Position::rom(0x1D000));
    EXPECT_EQ(unrom.text(scripts::Position::rom(0x1D000)), "7:D000");

    const scripts::Layout mmc3 = layout({{"level", {0x8010, 0x4010}},
                                         {"song", {0xA010, 0x8010}},
                                         {"more", {0xA010, 0xA010}},
                                         {"reset", {0xE010, 0x1E010}}});
    EXPECT_EQ(mmc3.position(4, 0xA100), scripts::Position::rom(0x8100));
    EXPECT_EQ(mmc3.position(2, 0x8100), scripts::Position::rom(0x4100));
    EXPECT_EQ(mmc3.position(4, 0xE100), scripts::Position::rom(0x1E100));
    EXPECT_EQ(mmc3.text(scripts::Position::rom(0x8100)), "4:A100");

    EXPECT_ERROR(layout({{"reset", {0xC010}}}), "ld65 --dbgfile");
}

TEST(BoundProfile, PlacesHooksAndTablesInTheirSymbolsBanks) {
    const scripts::ProfilePointer profile =
        bound_profile(R"(
        cart = { bank_size = 0x2000, bank_windows = { 4 = 0xA000 } }
        tier = [{ name = "music", hook = "fetch + 2", at = 0, bank = "songs" }])",
                      {{"fetch", {0xA010, 0x8010}}, {"songs", {0x8020, 0x6020}}});
    const scripts::Tier& tier = profile->tiers[0];
    EXPECT_EQ(tier.hooks[0].position, scripts::Position::rom(0x8012));
    EXPECT_EQ(tier.hooks[0].address, 0xA012);
    EXPECT_EQ(tier.bank.constant_value(), 3);
}

}  // namespace
}  // namespace ringside::test
