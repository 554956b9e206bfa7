// The code/data log, the trace log and the handlers of script opcodes.
#include <zlib.h>

#include "machine/code_data_log.h"
#include "machine/cpu_trace.h"
#include "machine/fixtures.h"
#include "machine/follower.h"
#include "machine/handlers.h"
#include "machine/labels.h"
#include "scripts/profile/loader.h"

namespace ringside::test {
namespace {

// The flags are those of FCEUX's manual: xPdcAADC for PRG, and xxxxxxRD for CHR.
TEST(CodeDataLog, HasTheFlagsOfFceux) {
    const Code reads = {0xAD, 0x00, 0xE1, 0xB1, 0x10};  // lda $E100; lda ($10),y
    const Code sample = store(0x4012, 0x90) + store(0x4013, 0) + store(0x4015, 0x10);  // at $E400
    const Code jump = store(0x10, 0x26) + Code{0x6C, 0x10, 0x00};                      // to $E026
    session::Session session{Console(
        small_cart(store(0x10, 0x80) + store(0x11, 0xE0) + reads + sample + jump + Code{0xEA}))};
    machine::CodeDataLog log(*session.console().rom(), nullptr);
    run_frames(session, 1);
    replay(session.history(), 0, session.cycle(), log);
    const auto flags_at = [&](uint16_t address) {
        return log.file()[*session.console().prg_offset(address)];
    };
    EXPECT_EQ(flags_at(0xE002), 0x0D);
    EXPECT_EQ(flags_at(0xE004), 0x0D);
    EXPECT_EQ(flags_at(0xE100), 0x0E);
    EXPECT_EQ(flags_at(0xE080), 0x2E);
    EXPECT_EQ(flags_at(0xE400), 0x4E);
    EXPECT_EQ(flags_at(0xE026), 0x1D);
    EXPECT_EQ(flags_at(0xE101), 0);
}

TEST(CodeDataLog, TellsTilesDrawnFromTilesRead) {
    const Code read_tile_2 = store(0x2006, 0) + store(0x2006, 0x20) + Code{0xAD, 0x07, 0x20};
    std::vector<uint8_t> file =
        small_cart_file(two_vblanks() + read_tile_2 + store_in_ppu(0x2100, {1}) +
                        store_in_ppu(0, {}) + store(0x2001, 8));
    file[5] = 1;
    file.resize(file.size() + 0x2000);
    session::Session session{Console(Rom::parse(file))};
    machine::CodeDataLog log(*session.console().rom(), nullptr);
    run_frames(session, 5);
    replay(session.history(), 0, session.cycle(), log);
    const auto chr = log.file().last(0x2000);
    EXPECT_THAT(chr.subspan(0x10, 16), testing::Each(1));
    EXPECT_THAT(chr.subspan(0x20, 2), testing::ElementsAre(2, 0));
    EXPECT_THAT(chr.subspan(0x30, 16), testing::Each(0));
    EXPECT_THROW(log.merge(chr), Error);
}

// Mesen 2's flags: 1 code, 2 data, 4 jump target, 8 subroutine, $80 sample; in CHR, 1 drawn.
TEST(CodeDataLog, MergesMesensFiles) {
    std::vector<uint8_t> image = small_cart_file({});
    image[5] = 1;
    image.resize(image.size() + 0x2000);
    const auto rom = Rom::parse(image);
    std::vector<uint8_t> file{'C', 'D', 'L', 'v', '2'};
    const uint32_t crc = crc32_z(0, rom->prg.data(), rom->prg.size());
    for (int shift = 0; shift < 32; shift += 8) file.push_back(crc >> shift);
    file.insert(file.end(), {0x0D, 0x02, 0x82});
    file.resize(9 + rom->prg.size() + rom->chr.size());
    file.back() = 1;

    machine::CodeDataLog log(*rom, nullptr);
    EXPECT_FALSE(log.merge(file));
    EXPECT_THAT(log.file().first(4), testing::ElementsAre(0x01, 0x02, 0x42, 0));
    EXPECT_EQ(log.file().back(), 1);
    file[5] ^= 1;
    EXPECT_THAT(log.merge(file), testing::Optional(testing::HasSubstr("another ROM")));
}

TEST(CodeDataLog, KnowsEveryByteOfEachScriptLineThatRan) {
    const auto session = demo_fight(0);
    machine::CodeDataLog log(*session->console().rom(), session->profile());
    machine::Follower follower(*session, session->cycle());
    run_frames(*session, 12);
    follower.catch_up(log);
    EXPECT_EQ(follower.playhead().console.save_state(), session->console().save_state());
    ASSERT_FALSE(session->history().journal().events().empty());
    for (const session::ScriptEvent& event : session->history().journal().events()) {
        if (event.position.in_ram) continue;
        EXPECT_EQ(log.use_of(event.position.value), "script");
        EXPECT_EQ(log.use_of(session->listing().find(event.position)->end().value - 1), "script");
    }
}

TEST(Follower, KeepsUpThroughEditsAndNewFutures) {
    const auto session = demo_fight(2);
    machine::Follower follower(*session, session->cycle());
    Observer nobody;
    const auto expect_level = [&] {
        run_frames(*session, 1);
        follower.catch_up(nobody);
        EXPECT_EQ(follower.playhead().console.save_state(), session->console().save_state());
    };
    session->input().edit(history::MemoryEdit{Space::Ram, 0x7F0, 1});
    expect_level();
    session->runner().seek_frame(session->frame() - 2);
    session->input().edit(history::MemoryEdit{Space::Ram, 0x7F1, 2});
    expect_level();
    session->jump_to(Console(session->console().rom()));
    expect_level();
}

TEST(CpuTrace, HasEveryTurnOfALoopWithItsCycles) {
    session::Session session{Console(small_cart({0xA2, 3, 0xCA, 0xD0, 0xFD}))};  // ldx #3; dex; bne
    run_frames(session, 1);
    std::vector<std::pair<uint64_t, std::string>> seen;
    machine::CpuTracer tracer(
        Expression("pc == $E003"), [&](const Console&, const machine::CpuStep& step) {
            seen.emplace_back(step.cycle - session.history().first_cycle(), step.effect);
        });
    replay(session.history(), 0, session.cycle(), tracer);
    using testing::Pair;
    EXPECT_THAT(seen,
                testing::ElementsAre(Pair(4, "taken"), Pair(9, "taken"), Pair(14, "not taken")));
}

// The assembler's own labels say where each handler is.
TEST(Handlers, AreFoundForOpcodesThatHaveNeverRun) {
    const auto session = demo_fight(200);
    const machine::Labels labels(*session);
    std::map<std::string, std::string> found;
    for (const auto& [opcode, location] :
         machine::find_handlers(*session, session->profile()->tier_index("behavior"))) {
        found[opcode->name] = labels.label_at(location);
    }
    EXPECT_EQ(found["jump"], "op_jump");
    EXPECT_EQ(found["loop"], "op_loop");
    EXPECT_EQ(found["set_loop"], "op_set_loop");
    EXPECT_GT(found.size(), 10U);
}

TEST(Handlers, AreFoundWithAProfileThatHasNoRoots) {
    session::Session session(game::launch({}).console, scripts::parse_profile(R"(format = 1
name = "mine"
cart = { bank_size = 0x2000, fixed_banks = [13, 14, 15] }
tier = [{ name = "a", hook = "F:E200", at = "{$18}", op = [{ code = "01", name = "b", length = 2 }] }]
)",
                                                                              "mine.toml"));
    run_frames(session, 80);
    const std::vector<machine::Handler> handlers = machine::find_handlers(session, 0);
    ASSERT_EQ(handlers.size(), 1U);
    EXPECT_EQ(handlers[0].location.address, demo_fight(0)->symbols().find("op_play")->value);
}

// Its match interpreter has loaded the opcode before the hook, and then compares it with limits.
TEST(Handlers, OfPunchOutsChainOfComparisons) {
    const auto rom = suite_path("punch-out.nes");
    SKIP_WITHOUT(rom);
    const auto session = game::start_session(game::launch({.source = {rom}, .scene = "glass-joe"}));
    run_frames(*session, 5);
    std::map<std::string, uint16_t> found;
    for (const auto& [opcode, location] : machine::find_handlers(*session, 0))
        found[opcode->name] = location.address;
    EXPECT_EQ(found["request"], 0xB082);
    EXPECT_EQ(found["nop"], 0xB0AA);
}

}  // namespace
}  // namespace ringside::test
