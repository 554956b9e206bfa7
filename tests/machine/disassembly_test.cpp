#include "machine/disassembly.h"

#include <fmt/core.h>

#include "machine/fixtures.h"
#include "session/workspace.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

// Several unofficial opcodes are the same instruction, so those need only come back alike.
TEST(Disassembly, EveryOpcodeAssemblesBackInCa65) {
    session::Session session{Console(small_cart({}))};
    const machine::Labels labels(session);
    const machine::Banks banks(session.console());
    std::vector<machine::CpuInstruction> all;
    std::string source = ".setcpu \"6502X\"\n";
    for (int op = 0; op < 256; op++) {
        machine::CpuInstruction instruction{{0x8000}, {uint8_t(op), 0x34}};
        if (instruction.size() == 3) instruction.code[2] = 0x12;
        source += fmt::format(".org $8000\n{}\n", instruction.text(banks, labels));
        all.push_back(instruction);
    }
    const Scratch folder;
    ASSERT_EQ(run_program({"ca65", folder.write("all.s", source), "-o", folder.path("all.o")}).err,
              "");
    run_program({"ld65", "-t", "none", folder.path("all.o"), "-o", folder.path("all.bin")});
    const std::vector<uint8_t> binary = file_bytes(folder.path("all.bin"));

    size_t at = 0;
    for (const machine::CpuInstruction& instruction : all) {
        machine::CpuInstruction again = instruction;
        again.code[0] = binary.at(at);
        EXPECT_EQ(again.text(banks, labels), instruction.text(banks, labels));
        EXPECT_TRUE(again.code == instruction.code || !instruction.is_official());
        at += instruction.size();
    }
    EXPECT_EQ(at, binary.size());
    EXPECT_EQ(std::ranges::count_if(all, &machine::CpuInstruction::is_official), 151);
}

TEST(Disassembly, EffectsFollowTheProcessorsWrapping) {
    Console console(small_cart({}));
    console.set_registers({.x = 0x10, .y = 2, .p = 0x02});
    for (const auto& [address, value] :
         {std::pair(0xFF, 0xFF), {0x00, 0x02}, {0x301, 7}, {0x200, 0x90}, {0x2FF, 0x21}}) {
        console.poke(Space::Ram, address, value);
    }
    const auto effect = [&](std::array<uint8_t, 3> code) {
        return machine::CpuInstruction{{}, code}.effect(console);
    };
    EXPECT_EQ(effect({0xB5, 0xF0}), "[$0000] = $02");   // lda $F0,x
    EXPECT_EQ(effect({0xB1, 0xFF}), "[$0301] = $07");   // lda ($FF),y
    EXPECT_EQ(effect({0xA1, 0xEF}), "[$02FF] = $21");   // lda ($EF,x)
    EXPECT_EQ(effect({0x6C, 0xFF, 0x02}), "to $9021");  // jmp ($02FF)
    EXPECT_EQ(effect({0xF0, 0}), "taken");              // beq
    EXPECT_EQ(effect({0xB0, 0}), "not taken");          // bcs
}

// UxROM with bank 0 at $8000. Bank 1 begins with INX.
class TwoBanks : public testing::Test {
protected:
    static std::shared_ptr<const Rom> cart() {
        std::vector<uint8_t> file =
            small_cart_file(Code{0x20, 0, 0x80} + store(0xC100, 1) + Code{0x20, 0, 0x80}, {}, 2);
        file[16] = machine::opcode::kRts;
        file[16 + 0x4000] = 0xE8;
        file[16 + 0x4001] = machine::opcode::kRts;
        return Rom::parse(file);
    }

    session::Session session{Console(cart())};
    session::Workspace workspace;
    machine::Labels labels{session, &workspace};
};

TEST_F(TwoBanks, ABankThatIsSwitchedOutCanBeRead) {
    const auto mnemonic_at = [&](std::string_view place) {
        return machine::Disassembly(session.console(), labels.locate(place), labels)
            .line_at(0x8000)
            .mnemonic;
    };
    EXPECT_EQ(mnemonic_at("8000"), "rts");
    EXPECT_EQ(mnemonic_at("1:8000"), "inx");
    EXPECT_THAT([&] { labels.locate("2:8000"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("last bank is 1")));
    EXPECT_THROW(labels.locate("10000"), Error);
    EXPECT_THROW(labels.locate("nowhere"), Error);
}

TEST_F(TwoBanks, ABreakpointStopsInItsOwnBankOnly) {
    session.set_symbols(std::make_shared<formats::Symbols>(
        formats::parse_symbols("P:4000:count_up", "a.mlb", *cart())));
    for (const char* target : {"exec 1:8000", "exec count_up", "exec prg:4000"}) {
        session.runner().seek_cycle(0);
        session.breakpoints().clear();
        session.breakpoints().add(session::Breakpoint::parse(target));
        ASSERT_TRUE(session.runner().run_frame()) << target;
        EXPECT_EQ(labels.describe(labels.locate("pc")), "1:8000 count_up") << target;
    }
}

TEST_F(TwoBanks, TheUsersLabelsComeFirst) {
    workspace.labels = {{scripts::Position::rom(0), "nothing"},
                        {scripts::Position::ram(0x2000), "control"}};
    workspace.comments = {{scripts::Position::rom(0x6000), "begin"}};
    const machine::Disassembly code(session.console(), labels.locate("pc"), labels);
    EXPECT_EQ(code.line_at(kProgramStart).operand, "nothing");
    EXPECT_EQ(labels.name_of({0x2000}), "control");
    EXPECT_EQ(labels.name_of({0x2001}), "PPUMASK");
    EXPECT_EQ(labels.locate("NOTHING"), (machine::Location{0x8000, 0}));
    EXPECT_EQ(labels.comment_at({0xE000, 0x6000}), "begin");
}

TEST_F(TwoBanks, TheUsersLabelsServeInExpressionsAndCanMove) {
    for (const uint32_t address : {0x10, 0x20}) {
        workspace.labels = {{scripts::Position::ram(address), "lives"}};
        session.set_symbols(std::make_shared<formats::Symbols>(labels.as_symbols()));
        EXPECT_EQ(Expression("lives", session.names()).constant_value(), address);
    }
}

TEST(Disassembly, NoLineRunsOverTheProgramCounter) {
    // BIT $01A9 hides LDA #1, and the jump goes to that.
    session::Session session{Console(small_cart({0x4C, 0x04, 0xE0, 0x2C, 0xA9, 0x01}))};
    run_to(session, 0xE004);
    const machine::Labels labels(session);
    const machine::Disassembly code(session.console(), labels.locate("E000"), labels);
    EXPECT_EQ(code.line_at(0xE003).mnemonic, ".byte");
    EXPECT_EQ(code.moved(0xE000, 3), 0xE006);
    EXPECT_EQ(code.moved(0xE006, -3), 0xE000);
}

}  // namespace
}  // namespace ringside::test
