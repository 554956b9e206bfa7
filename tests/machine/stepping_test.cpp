#include "machine/call_stack.h"
#include "machine/cpu_steps.h"
#include "machine/fixtures.h"

namespace ringside::test {
namespace {

using enum session::Direction;

// E000 ldx #$FF   E003 jsr E009   E009 pha        E00F inx
// E002 txs        E006 jmp E003   E00A jsr E00F   E010 rts
//                                 E00D pla, rts
Code nested_calls() {
    return {0xA2, 0xFF, 0x9A, 0x20, 0x09, 0xE0, 0x4C, 0x03, 0xE0,
            0x48, 0x20, 0x0F, 0xE0, 0x68, 0x60, 0xE8, 0x60};
}

uint16_t step(session::Session& session, session::Step kind,
              session::Direction direction = Forward) {
    session.runner().go(direction, machine::cpu_step_goal(session, kind, direction));
    session.runner().finish(20);
    return session.console().registers().pc;
}

TEST(CpuSteps, GoIntoOverAndOutInBothDirections) {
    session::Session session{Console(small_cart(nested_calls()))};
    for (const int pc : {0xE002, 0xE003, 0xE006, 0xE003})
        EXPECT_EQ(step(session, session::Step::Over), pc);
    EXPECT_EQ(step(session, session::Step::Into), 0xE009);
    for (const int pc : {0xE00A, 0xE00D}) EXPECT_EQ(step(session, session::Step::Over), pc);
    EXPECT_EQ(step(session, session::Step::Into, Backward), 0xE010);
    EXPECT_EQ(step(session, session::Step::Out), 0xE00D);
    for (const int pc : {0xE00A, 0xE009})
        EXPECT_EQ(step(session, session::Step::Over, Backward), pc);
    EXPECT_EQ(step(session, session::Step::Over), 0xE00A);
    EXPECT_EQ(step(session, session::Step::Out, Backward), 0xE003);
    EXPECT_THROW(step(session, session::Step::Out), Error);
}

TEST(CpuSteps, AStepBackRestoresTheWholeConsole) {
    const auto session = demo_fight(3);
    std::vector<std::vector<uint8_t>> states;
    for (int i = 0; i < 12; i++) {
        step(*session, session::Step::Into);
        states.push_back(session->console().save_state());
    }
    for (states.pop_back(); !states.empty(); states.pop_back()) {
        step(*session, session::Step::Into, Backward);
        ASSERT_EQ(session->console().save_state(), states.back());
    }
}

TEST(CpuSteps, GoByScanlines) {
    session::Session session{Console(small_cart(nested_calls()))};
    for (const auto& [direction, line] : {std::pair(Forward, 1), {Forward, 2}, {Backward, 1}}) {
        session.runner().go(direction, machine::scanline_goal(session.console()));
        session.runner().finish(2);
        EXPECT_EQ(session.console().ppu().scanline, line);
    }
}

// E00F jsr E012   E012 pha   E013 jmp E013, until the NMI
class InAnInterrupt : public testing::Test {
protected:
    session::Session session{Console(small_cart(
        two_vblanks() + store(0x2000, 0x80) + Code{0x20, 0x12, 0xE0, 0x48, 0x4C, 0x13, 0xE0},
        {0xE8, 0xE8}))};
};

TEST_F(InAnInterrupt, TheStackHasItAndTheCallBeneath) {
    run_to(session, kHandlerStart);
    const std::vector<machine::Call> calls = machine::call_stack(session);
    ASSERT_EQ(calls.size(), 2U);
    EXPECT_EQ(calls[0].kind_text(), "NMI");
    EXPECT_EQ(calls[0].from.address, 0xE013);
    EXPECT_EQ(calls[1].kind_text(), "jsr");
    EXPECT_EQ(calls[1].from.address, 0xE00F);
    EXPECT_EQ(step(session, session::Step::Out), 0xE013);
}

TEST_F(InAnInterrupt, AnOldCallIsMarkedAsAGuess) {
    run_frames(session, 20);
    const std::vector<machine::Call> calls = machine::call_stack(session);
    ASSERT_EQ(calls.size(), 1U);
    EXPECT_EQ(calls[0].kind_text(), "jsr?");
    EXPECT_EQ(calls[0].from.address, 0xE00F);
}

TEST_F(InAnInterrupt, SteppingOverPassesIt) {
    run_to(session, kHandlerStart);
    step(session, session::Step::Into, Backward);
    const uint8_t before = session.console().registers().x;
    EXPECT_EQ(step(session, session::Step::Over), 0xE013);
    EXPECT_EQ(session.console().registers().x, before + 2);
}

TEST(CallStack, PushedDataIsNotTakenForACall) {
    // It pushes $E002, which is what the JSR at $E000 pushed before.
    session::Session session{
        Console(small_cart({0x20, 0x03, 0xE0, 0x68, 0x68, 0xA9, 0xE0, 0x48, 0xA9, 0x02, 0x48}))};
    run_to(session, 0xE00B);
    EXPECT_THAT(machine::call_stack(session), testing::IsEmpty());
}

}  // namespace
}  // namespace ringside::test
