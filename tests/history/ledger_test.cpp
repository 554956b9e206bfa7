#include "history/explained.h"

namespace ringside::test {
namespace {

using testing::StartsWith;

TEST(Patches, AreRecordedByteByByteWithTheClock) {
    Recorded bout;
    bout.run_until("seconds == 31");
    EXPECT_THAT(patch_lines(bout, "main_behavior"),
                ElementsAre("0:00 0:805E $0300=$D3", "0:00 0:805E $0301=$80",
                            "0:20 0:808C $0300=$F0", "0:20 0:808C $0301=$80"));
    EXPECT_THAT(patch_lines(bout, "MATCH 0:30"), ElementsAre("0:30 0:8095 $030C=$10"));
    EXPECT_EQ(bout.ledger.last_write(0x30C, bout.session.cycle())->old_value, 24);
    // Six slots, a block of seven and one byte; then a slot; then a byte.
    EXPECT_EQ(bout.ledger.patches_by(bout.tier("match")).size(), 12 + 7 + 1 + 2 + 1);
}

TEST(Patches, EachIsTrueOfTheConsoleAtItsMoment) {
    Recorded bout;
    bout.run(300);
    ASSERT_GT(bout.ledger.script_writes().size(), 100);
    for (const analysis::Write& write : bout.ledger.script_writes()) {
        EXPECT_NE(write.target >> 8, 1) << "the stack is left out";
        if (write.target >= 0x800) continue;
        bout.session.runner().seek_cycle(write.cycle + 1);
        ASSERT_EQ(bout.session.console().peek(write.target), write.new_value) << write.target;
    }
}

TEST(Patches, GoingToOneShowsItsNewValue) {
    Recorded bout;
    bout.run(20);
    for (const analysis::Write& write : bout.ledger.patches()) {
        bout.session.runner().seek_cycle(write.cycle);
        EXPECT_EQ(bout.session.console().peek(write.target), write.new_value);
    }
}

TEST(Patches, TheTableNamesEachFieldsLastWriterAtAnyMoment) {
    Recorded bout;
    const auto main_row = [&] {
        const analysis::TableRow row = analysis::configuration_table(bout.ledger).at(0);
        return row.field->name + ' ' + row.value + ' ' +
               analysis::actor_text(bout.profile, *row.last_write);
    };
    bout.run_until("seconds == 21");
    EXPECT_EQ(main_row(), "main_behavior brisk match 0:808C");
    bout.session.runner().seek_frame(100);
    EXPECT_EQ(main_row(), "main_behavior steady match 0:805E");
}

TEST(Patches, ThoseStillToComeAreListedInOrder) {
    Recorded bout;
    bout.run_until("seconds == 21");
    std::vector<std::string> texts;
    for (const scripts::Line* line : analysis::patches_to_come(bout.session))
        texts.push_back(line->text);
    EXPECT_THAT(texts, ElementsAre("configure wind_up_frames, 16", "configure power, 2",
                                   "configure rise_count, 6", "write hits_to_star, 1",
                                   StartsWith("configure_block"), "set_slot main, full_steam"));
}

TEST(Requests, AreHonouredOrDroppedWithACause) {
    Recorded bout;
    bout.run_until("seconds == 32 && request");
    EXPECT_THAT(request_lines(bout).back(), StartsWith("match 0:809D pending"));
    bout.run_until("seconds == 34");
    const std::vector<std::string> lines = request_lines(bout);
    EXPECT_THAT(lines.front(), StartsWith("match 0:8087 honoured"));
    EXPECT_THAT(lines,
                Contains("match 0:809D dropped: replaced by the next request, from match 0:80A2"));
    EXPECT_THAT(lines, Contains(StartsWith("match 0:8090 dropped: lost to behavior "
                                           "player_recovered, asked for by the engine")));
}

TEST(Why, LeadsFromTheAnimationToThePatchThatFilledTheSlot) {
    Recorded bout;
    bout.go_to("start animation uppercut");
    EXPECT_THAT(why_lines(bout), ElementsAre(HasSubstr("uppercut"),
                                             "animation uppercut was started by behavior 0:810D",
                                             "behavior special was asked for by match 0:8087",
                                             "special_behavior was filled by match 0:8062"));
}

TEST(Why, NamesAnEventOfTheEngine) {
    Recorded bout;
    bout.go_to("start behavior player_got_up");
    bout.go_to("start animation hook");
    EXPECT_THAT(why_lines(bout), Contains("behavior player_got_up was asked for by the engine"));
}

TEST(Why, PrefersARequestToTheLineThatMadeWayForIt) {
    Recorded bout;
    bout.go_to("0:80A2");
    bout.go_to("start behavior main");
    bout.go_to("start animation");
    EXPECT_THAT(why_lines(bout), AllOf(Contains("behavior main was asked for by match 0:80A2"),
                                       Contains("main_behavior was filled by match 0:808C")));
}

}  // namespace
}  // namespace ringside::test
