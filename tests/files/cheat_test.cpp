#include "formats/patches/cheat.h"

#include "formats/patches/cheat_file.h"
#include "support/errors.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;

// The two examples of the NESdev wiki's Game Genie page.
TEST(Cheats, GameGenieCodesInEveryForm) {
    const Cheat six{0xD1DD, 0x14};
    const Cheat eight{0x94A7, 0x02, 0x03};
    for (const char* codes : {"GOSSIP+ZEXPYGLA", "gossip + zexpygla", "GOS-SIP,ZEXP-YGLA\r\n",
                              "GOISIP+ZEZPYGLA", "d1dd:14+$94A7?03:02", "D1DD:14 0x94A7:02:03"}) {
        EXPECT_THAT(formats::parse_cheats(codes), testing::ElementsAre(six, eight)) << codes;
    }
    EXPECT_EQ(formats::format_cheat(eight), "94A7?03:02");
}

TEST(Cheats, MistakesAreNamed) {
    for (const char* code : {"GOSSI", "GOSSIB", "10000:00", "10:100", "10:", ":1", "1?2:3:4"}) {
        EXPECT_ERROR(formats::parse_cheats(code), code);
    }
    EXPECT_ERROR(formats::parse_cheats(" "), "empty");
}

TEST(Cheats, AHyphenMayJoinCodes) {
    EXPECT_EQ(formats::parse_cheats("YYYAZE-PAYALA"), formats::parse_cheats("YYYAZE+PAYALA"));
    for (const char* codes : {"GOSSIP-ZEXPYGLA", "GOS-SIP-ZEXP-YGLA", "GOSSIP - ZEXPYGLA",
                              "D1DD:14-94A7?03:02", "GOSSIP/ZEXPYGLA"}) {
        EXPECT_THAT(formats::parse_cheats(codes),
                    ElementsAre(Cheat{0xD1DD, 0x14}, Cheat{0x94A7, 0x02, 0x03}))
            << codes;
    }
    EXPECT_ERROR(formats::parse_cheats("GOSSIP-ZEX"), "GOSSIP-ZEX");
}

// Lines as FCEUX's FCEU_SaveGameCheats() prints them.
TEST(CheatFile, HasEveryFormThatFceuxWrites) {
    const std::string text =
        "0038:50:Lives: many\r\nSd1dd:14:\r\n\r\nSC94a7:02:03:Compared\nS:c000:01:Off\n"
        "SC:c001:02:03:Off too\nC002:04:Typed\n";
    EXPECT_THAT(formats::parse_cheat_file(text),
                ElementsAre(formats::NamedCheat{{0x38, 0x50}, "Lives: many"},
                            formats::NamedCheat{{0xD1DD, 0x14}, ""},
                            formats::NamedCheat{{0x94A7, 2, 3}, "Compared"},
                            formats::NamedCheat{{0xC000, 1}, "Off", false},
                            formats::NamedCheat{{0xC001, 2, 3}, "Off too", false},
                            formats::NamedCheat{{0xC002, 4}, "Typed"}));
    const Scratch files;
    EXPECT_EQ(formats::cheats_of_option(files.write("game.CHT", text)),
              formats::parse_cheats("38:50+GOSSIP+ZEXPYGLA+C002:04"));
}

TEST(CheatFile, MistakesAreNamed) {
    for (const std::string line :
         {"hello", "0038", "0038:500:a", "SC8000:01:name", "S", "10000:00:"}) {
        EXPECT_ERROR(formats::parse_cheat_file("0038:50:\n" + line), "line 2");
    }
    EXPECT_ERROR(formats::parse_cheat_file("cheats = 1\n"), "RetroArch");
    std::string many;
    for (int i = 0; i <= 10'000; ++i) many += "0038:50:\n";
    EXPECT_ERROR(formats::parse_cheat_file(many), "10000 cheats");
}

}  // namespace
}  // namespace ringside::test
