#include "game/stored/profile_edits.h"

#include <gmock/gmock.h>

#include <regex>

#include "scripts/profile/loader.h"

namespace ringside::test {
namespace {

using game::OpcodeKeys;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string with_crlf(const std::string& text) {
    return std::regex_replace(text, std::regex("\n"), "\r\n");
}

// As people write them: `$` numbers, letters beyond ASCII, and both forms of list.
constexpr const char* kProfile = R"(format = 1  # mine
name = "mine"
cart.bank_size = $4000

[[tier]]
name = "music"
op = [
  # Notes first.
  { says = "é ♪ {n}", code = "1n", range = [$0,$B], name = 'note', operands = ["n: u8 @n"] },  # seen
  { code = "2F", name = "note.long",   length = $03 }, { length = 2, code = "30", name = "op_30" },
]

[[tier]]
name = "actors"

  # Waits.
  [[tier.op]]
  code = "01"
  name = "op_01"  # a guess
  length = 2

[[tier]]
name = "empty")";

TEST(ProfileEdits, ChangeOnlyTheKeysThatDiffer) {
    struct Case {
        const char* tier;
        const char* mnemonic;
        OpcodeKeys keys;
        const char* from;
        const char* to;
    };
    for (const Case& it : std::vector<Case>{
             {"music", "note", {"note", {"n: hex8 @n"}}, "n: u8 @n", "n: hex8 @n"},
             {"music", "note", {"tone.low", {"n: u8 @n"}}, "'note'", "\"tone.low\""},
             {"music", "note.long", {"note", {}, 4}, "$03", "4"},
             {"music", "note.long", {"note"}, ",   length = $03", ""},
             {"music", "op_30", {"op_30"}, "length = 2, ", ""},
             {"music",
              "op_30",
              {"go", {"to: index"}, 2, "jump"},
              "\"op_30\"",
              R"("go", operands = ["to: index"], flow = "jump")"},
             {"actors", "op_01", {"wait", {}, 2}, "op_01", "wait"},
             {"actors",
              "op_01",
              {"op_01", {"frames: u8"}},
              "  length = 2\n",
              "  operands = [\"frames: u8\"]\n"},
         }) {
        const std::string expected = replaced(kProfile, it.from, it.to);
        EXPECT_EQ(with_opcode_changed(kProfile, it.tier, it.mnemonic, it.keys), expected);
        EXPECT_EQ(with_opcode_changed(with_crlf(kProfile), it.tier, it.mnemonic, it.keys),
                  with_crlf(expected));
        EXPECT_THAT(scripts::check_profile(expected, "mine"), testing::IsEmpty());
    }
}

TEST(ProfileEdits, ANameGoesToEveryFormAndStaysText) {
    EXPECT_EQ(with_opcode_changed(kProfile, "music", "note.long", OpcodeKeys{"tone", {}, 3}),
              replaced(replaced(kProfile, "'note'", "\"tone\""), "note.long", "tone.long"));
    const std::string odd =
        with_opcode_changed(kProfile, "music", "op_30", OpcodeKeys{"a\" }\n#", {}, 2});
    EXPECT_EQ(game::opcode_keys(odd, "music", "a\" }\n#").length, 2);
    EXPECT_THROW(game::opcode_keys(kProfile, "music", "absent"), Error);
    EXPECT_THROW(game::opcode_keys("op = [", "music", "note"), Error);
}

TEST(ProfileEdits, AddAnOpcodeInTheFormOfItsNeighbours) {
    const OpcodeKeys keys{"rest", {}, 2};
    const std::string item = R"({ code = "7F", name = "rest", length = 2 },)";
    EXPECT_EQ(with_opcode_added(kProfile, "music", 0x7F, keys),
              replaced(kProfile, "{ says", item + "\n  { says"));
    EXPECT_EQ(with_opcode_added(kProfile, "actors", 0x7F, keys),
              replaced(kProfile, "  # Waits",
                       "[[tier.op]]\ncode = \"7F\"\nname = \"rest\"\nlength = 2\n\n  # Waits"));
    EXPECT_EQ(with_opcode_added(kProfile, "empty", 0x7F, keys),
              kProfile + ("\nop = [\n  " + item + "\n]"));
}

TEST(ProfileEdits, ADraftedTierBringsItsTypesAndRamCopies) {
    const std::string text = game::with_drafted_tiers(kProfile, R"(format = 1
name = "draft"

[cart]
bank_size = 0x4000
ram_copies = [{ from = "0:8000", size = 0x20, to = 0x0500 }]

[type]
label_plus_1 = { like = "label", offset = 1 }

# Seen 9 times.
[[tier]]
name = "found"
op = [{ code = "00", name = "jump", operands = ["to: label_plus_1"] }]
)");
    EXPECT_THAT(text, testing::HasSubstr("\n\n# Seen 9 times.\n[[tier]]\nname = \"found\""));
    const scripts::ProfilePointer profile = scripts::parse_profile(text, "mine");
    ASSERT_EQ(profile->tiers.size(), 4);
    EXPECT_EQ(profile->tiers[3].opcodes.at(0).operands.at(0).type->offset, 1);
    EXPECT_EQ(profile->layout.ram_copies.at(0).address, 0x500);
}

TEST(ProfileEdits, DraftedBanksReplaceAGuess) {
    EXPECT_EQ(game::with_drafted_banks(
                  "name = 'driver'\ncart.banks_from_cart = true\n",
                  "[cart]\nmapper = 4\nbank_size = 0x2000\nbank_windows = { 3 = 0xA000 }\n"),
              "name = 'driver'\ncart.bank_size = 0x2000\ncart.bank_windows = { 3 = 0xA000 }\n");
}

TEST(ProfileEdits, ABuiltInProfilesOpcodesAreReadAsTheLoaderReadsThem) {
    const game::Game demo = game::open_game({});
    const std::string text = built_in_text_for(demo);
    const scripts::Tier& tier = demo.profile->tiers.at(demo.profile->tier_index("behavior"));
    for (const scripts::Opcode& opcode : tier.opcodes) {
        const OpcodeKeys keys = game::opcode_keys(text, tier.name, opcode.mnemonic);
        EXPECT_EQ(keys.name, opcode.name);
        EXPECT_EQ(keys.operands.size(), opcode.operands.size());
    }
}

}  // namespace
}  // namespace ringside::test
