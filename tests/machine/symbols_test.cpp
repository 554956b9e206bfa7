#include "formats/symbols/symbols.h"

#include <gmock/gmock.h>

#include "game/game.h"
#include "ringside/console.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string name_at(const formats::Symbols& symbols, const Console& console, uint16_t address) {
    return symbols.name_of(address, console.prg_offset(address));
}

std::string comment_at(const formats::Symbols& symbols, const Console& console, uint16_t address) {
    return symbols.at(address, console.prg_offset(address))->comment;
}

// UxROM with 32 KiB: bank 0 at $8000 until the program switches to bank 1, which is also at $C000.
class SymbolFiles : public testing::Test {
protected:
    formats::Symbols read(std::string_view text, std::string_view file = "game.sym") {
        return formats::Symbols(formats::parse_symbols(text, file, *console.rom(), &warnings));
    }
    auto reading(std::string_view text, std::string_view file = "game.sym") {
        return [=, this] { read(text, file); };
    }

    std::vector<std::string> warnings;
    Console console{small_cart(store(0x8000, 1), {}, 2)};
};

constexpr std::string_view kDebugInfo = R"(version	major=2,minor=0
seg	id=0,name="A,B",start=0x008000,size=0x100,type=ro,oname="a, b.nes",ooffs=16
seg	id=1,name="FIXED",start=0x008000,size=0x100,type=ro,oname="a, b.nes",ooffs=16400
seg	id=2,name="BSS",start=0x000300,size=0x10,type=rw
seg	id=3,name="COPIED",start=0x000500,size=0x10,type=ro,oname="a, b.nes",ooffs=528
scope	id=0,name="",mod=0
scope	id=1,name="title",parent=0
scope	id=2,name="level",parent=0
sym	id=0,name="@loop",parent=1,val=0x8004,seg=0,type=lab
sym	id=1,name="draw",scope=1,val=0x8004,seg=0,type=lab
sym	id=2,name="draw",scope=2,val=0x8004,seg=1,type=lab
sym	id=3,name="score",size=3,scope=2,val=0x300,seg=2,type=lab
sym	id=4,name="LIVES",scope=0,val=0x3,type=equ
sym	id=5,name="PPUMASK",scope=0,val=0x2001,type=equ
sym	id=6,name="score",scope=0,type=imp,exp=3
sym	id=7,name="quick",scope=0,val=0x502,seg=3,type=lab
)";

TEST_F(SymbolFiles, DebugInfoFollowsBanksAndScopes) {
    const formats::Symbols symbols = read(kDebugInfo);
    EXPECT_EQ(name_at(symbols, console, 0x8004), "title.draw");
    EXPECT_EQ(name_at(symbols, console, 0xC004), "level.draw");
    console.run_frame();
    EXPECT_EQ(name_at(symbols, console, 0x8004), "level.draw");
    EXPECT_EQ(name_at(symbols, console, 0x0302), "level.score+2");
    EXPECT_EQ(name_at(symbols, console, 0x0303), "");
    EXPECT_EQ(name_at(symbols, console, 0x2001), "PPUMASK");
    EXPECT_EQ(name_at(symbols, console, 3), "");
    EXPECT_EQ(name_at(symbols, console, 0x502), "quick");

    const formats::ProfileSymbols named = symbols.for_profile();
    EXPECT_FALSE(named.contains("draw"));
    EXPECT_EQ(named.at("score").value, 0x300);
    EXPECT_EQ(named.at("LIVES").value, 3);
    EXPECT_EQ(named.at("level.draw").prg_offset, 0x4004U);
    EXPECT_EQ(named.at("quick").prg_offset, 0x202U);
}

TEST_F(SymbolFiles, DebugInfoOfPrgLinkedWithoutAHeader) {
    const formats::Symbols symbols = read(
        "version major=2\nseg id=0,start=0xC000,ooffs=16384\nsym name=\"go\",val=0xC001,seg=0");
    EXPECT_EQ(symbols.find("go")->prg_offset, 0x4001U);
}

TEST_F(SymbolFiles, MesenLabelsOfBothGenerations) {
    const formats::Symbols symbols = read(
        "P:0010:intro:plays once: no more\\nsecond line\nNesPrgRom:4020-4023:table\n"
        "R:0012:lives\nNesSaveRam:0100:slot\nG:2000:control\nNesChrRom:0:tiles\nP:0030::note\n");
    EXPECT_EQ(comment_at(symbols, console, 0x8010), "plays once: no more");
    EXPECT_EQ(name_at(symbols, console, 0xC023), "table+3");
    EXPECT_EQ(symbols.find("table")->value, 0xC020);
    EXPECT_EQ(name_at(symbols, console, 0x0812), "lives");
    EXPECT_EQ(symbols.find("slot")->value, 0x6100);
    EXPECT_EQ(comment_at(symbols, console, 0x8030), "note");
    EXPECT_EQ(symbols.find("tiles"), nullptr);
}

TEST_F(SymbolFiles, FceuxNamesBelongToTheBankInTheFileName) {
    const formats::Symbols bank =
        read("$8010#intro#first: line\\\n\\second line\n", "game.nes.1.nl");
    EXPECT_EQ(name_at(bank, console, 0x8010), "");
    console.run_frame();
    EXPECT_EQ(comment_at(bank, console, 0x8010), "first: line");
    EXPECT_EQ(name_at(read("$0200/10#sprites#", "game.nes.ram.nl"), console, 0x20F), "sprites+15");
    EXPECT_TRUE(read("$8000#a#", "game.nes.2.nl").all().empty());
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("no 16 KiB bank 2")));
}

TEST_F(SymbolFiles, ABadLineLosesNoOtherLabel) {
    const std::pair<const char*, const char*> files[] = {
        {"P:8000:tiles\nR:12:a", "game.sym:1: offset 8000 is past the end of PRG"},
        {"R:12:a\n\nP:zz:b", "game.sym:3:3: expected an offset"},
        {"al 12 .a\nal 1G .b", "game.sym:2:4: expected an address"},
        {"$12#a#\n$13 b", "game.sym:2:1: expected $ADDRESS#name"},
    };
    for (const auto& [text, message] : files) {
        warnings.clear();
        EXPECT_EQ(name_at(read(text), console, 0x12), "a");
        EXPECT_THAT(warnings, ElementsAre(HasSubstr(message)));
    }
    std::string many;
    for (int i = 0; i < 100; ++i) many += "P:9000:tiles\n";
    read(many);
    EXPECT_EQ(warnings.back(), "game.sym: 95 more lines are skipped");
}

TEST_F(SymbolFiles, SavedInAnyEditor) {
    for (const char* text :
         {"al 000012 .lives\n", "\xEF\xBB\xBF\r\nAL\tC:0012\t.lives \r\n\r\n", "r:$12:lives",
          "\xEF\xBB\xBFR:0x12:lives\r\n", "0x12#lives#\r", "\t$12#lives"}) {
        EXPECT_EQ(name_at(read(text), console, 0x12), "lives") << text;
    }
    EXPECT_TRUE(read("").all().empty());
}

TEST_F(SymbolFiles, AMistakeGivesItsPlace) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"al 1G .b", "game.sym:1:4: expected an address"},
        {"R:12-10:a", "game.sym:1:6: expected an end after"},
        {"Q:12:a", "game.sym:1:1: expected a kind of memory"},
        {"version\nseg id=0,start=big", "game.sym:2:16: expected a number"},
        {"hello", "game.sym:1:1: expected ld65"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(reading(text), ThrowsMessage<Error>(HasSubstr(message)));
    }
}

TEST_F(SymbolFiles, ScopesThatContainThemselvesDoNotHang) {
    const formats::Symbols symbols =
        read("version\nscope id=1,name=\"a\",parent=1\nsym name=\"b\",scope=1,val=1");
    EXPECT_EQ(symbols.find("b")->value, 1);
}

TEST(Symbols, TheDemosOwnFilesAgreeWithItsVectors) {
    const Console demo(rom_at(build_path("carts/demo.nes")));
    for (const char* file : {"carts/demo.dbg", "carts/demo.lbl"}) {
        const auto symbols = game::read_symbols({build_path(file)}, *demo.rom());
        EXPECT_EQ(name_at(*symbols, demo, demo.registers().pc), "reset") << file;
    }
}

TEST(Symbols, MesensAreReadWithoutARom) {
    EXPECT_EQ(formats::Symbols(formats::parse_symbols("P:4010:intro", "a.mlb", Rom{}))
                  .find("intro")
                  ->prg_offset,
              0x4010U);
}

TEST(Symbols, AreFoundBesideTheRom) {
    const Scratch scratch;
    for (const char* name :
         {"game.DBG", "game.nes.ram.nl", "game2.dbg", "game.txt", "other.nes.0.nl"}) {
        scratch.write(name, "");
    }
    EXPECT_THAT(game::symbol_files_beside(scratch.path("game.nes")),
                ElementsAre(scratch.path("game.DBG"), scratch.path("game.nes.ram.nl")));
}

TEST(Symbols, ABadFileBesideTheRomLosesNoOther) {
    const Scratch scratch;
    scratch.write("game.mlb", "hello");
    scratch.write("game.nes.ram.nl", "$0012#lives#");
    std::vector<std::string> warnings;
    EXPECT_TRUE(game::read_symbols_beside(scratch.path("game.nes"), *small_cart({}), warnings)
                    ->find("lives"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("game.mlb:1:1")));
}

// An MMC2 of 32 KiB runs $8100 from one of its 8 KiB banks. FCEUX counts banks of 16 KiB.
TEST(Symbols, AnFceuxLabelStopsInEitherHalfOfItsBank) {
    const Scratch scratch;
    for (const uint8_t bank : {1, 2, 3}) {
        std::vector<uint8_t> file =
            small_cart_file(store(0xA000, bank) + Code{0x4C, 0x00, 0x81}, {}, 9);
        std::ranges::copy(Code{0x4C, 0x00, 0x81}.bytes, &file[16 + bank * 0x2000 + 0x100]);
        const auto run = run_ringside({"run", scratch.write("cart.nes", file), "--frames=5",
                                       "--symbols", scratch.write("cart.nes.1.nl", "$8100#fight#"),
                                       "--break=exec fight", "--print=frame < 5"});
        EXPECT_THAT(run.out, testing::EndsWith(bank / 2 == 1 ? "1\n" : "0\n")) << run;
    }
}

TEST(Symbols, ServeInExpressionsWithoutHidingRegisters) {
    const Scratch scratch;
    const auto run =
        run_ringside({"run", scratch.write("a.nes", small_cart_file(store(0x12, 7))), "--frames",
                      "2", "--symbols", scratch.write("a.mlb", "R:12:lives\nR:13:frame"), "--print",
                      "[lives]", "--print", "frame"});
    EXPECT_THAT(run.lines(), ElementsAre("7", "2")) << run;
}

}  // namespace
}  // namespace ringside::test
