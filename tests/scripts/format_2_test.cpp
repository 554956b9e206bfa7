// The second format of profiles, and the code patterns that it brought.
#include <gmock/gmock.h>

#include "games.h"
#include "scripts/assembler/assembler.h"
#include "scripts/listing/raw_rom.h"
#include "scripts/profile/code_pattern.h"
#include "scripts/profile/loader.h"
#include "support/errors.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using scripts::CodePattern;
using testing::ElementsAre;

// clang-format off
const std::vector<uint8_t> kSecondSample{
    0xA9, 0x10, 0xEA, 0xA0, 0x00, 0x85, 0x20, 0xA5, 0x20, 0,  0x0C, 0, 0x41, 0x40, 0, 0,
    0x01, 1,  0x50, 0x43, 0x51, 0x7F,  0x02, 4, 5, 0xFF, 6,  0x03, 1, 7, 8,  0x04, 0x10, 0,  0x04};
// clang-format on

scripts::Listing second_game(const std::vector<uint8_t>& bytes) {
    const std::vector<uint8_t> text = file_bytes(source_path("tests/fixtures/profile-2.toml"));
    const std::shared_ptr<const Rom> rom = scripts::raw_rom(bytes);
    return {scripts::parse_profile(as_text(text), "p.toml", {}, rom.get()), rom};
}

TEST(SecondFormat, StillListsAndAssembles) {
    const scripts::Listing game = second_game(kSecondSample);
    EXPECT_THAT(script_text(game, "first"),
                ElementsAre("feel angry", R"(text "cabéba\x7F")", "give 4, 5, 6",
                            "pairs 1, $07, $08", "replay opening", "again"));
    EXPECT_EQ(line_at(game, "0:0022").edges.at(0).to, scripts::Position::rom(0x12));
    EXPECT_EQ(assemble(game, whole_source(game), "all.s").rom->prg, kSecondSample);
}

TEST(SecondFormat, RefusesACartWithoutItsCode) {
    std::vector<uint8_t> bytes = kSecondSample;
    bytes[8] = 0x21;
    EXPECT_ERROR(second_game(bytes), "this cart does not have the code of engine");
}

TEST(CodePattern, LearnsWhereEachCopyRuns) {
    std::vector<uint8_t> prg(0x6000);
    const auto put = [&](size_t offset, uint8_t pointer, uint16_t loop) {
        std::ranges::copy(
            std::vector<uint8_t>{0xB1, pointer, 0xC8, 0x4C, static_cast<uint8_t>(loop),
                                 static_cast<uint8_t>(loop >> 8)},
            &prg[offset]);
    };
    put(0x0100, 0x20, 0x8200);  // it jumps elsewhere
    put(0x2100, 0x20, 0xA100);
    put(0x3100, 0x30, 0x9100);  // with another variable
    put(0x4100, 0x20, 0xC100);
    const auto places = CodePattern("fetch: B1 [pointer] ...4 4C {fetch}").find(prg, {});
    ASSERT_EQ(places.size(), 2);
    EXPECT_EQ(places[0].at("fetch").prg_offset, 0x2100);
    EXPECT_EQ(places[0].at("fetch").value, 0xA100);
    EXPECT_EQ(places[0].at("pointer").value, 0x20);
    EXPECT_EQ(places[1].at("fetch").value, 0xC100);
    EXPECT_EQ(
        CodePattern("at: B1 [pointer]").find(prg, {{"pointer", {0x30}}}).at(0).at("at").prg_offset,
        0x3100);
}

TEST(CodePattern, RefusesWhatItCannotSearchFor) {
    EXPECT_ERROR(CodePattern("?? A9"), "begin with a byte");
    EXPECT_ERROR(CodePattern("A9 100"), "expected a byte in hex");
    EXPECT_ERROR(CodePattern("A9 [x]"), "cannot be a name");
    EXPECT_ERROR(CodePattern("00 ...99 00 ...99 00 ...99 01").find(std::vector<uint8_t>(999), {}),
                 "too many places");
}

}  // namespace
}  // namespace ringside::test
