// The timeline and the meters: views of the past, and of the future if the input stays as it is.
#include "analysis/timeline.h"

#include <fmt/core.h>

#include "analysis/meters.h"
#include "history/recorded.h"

namespace ringside::test {
namespace {

std::vector<std::string> lane_lines(const session::Session& session,
                                    const std::vector<analysis::Timeline::Lane>& lanes,
                                    uint64_t from_frame = 0) {
    std::vector<std::string> lines;
    for (const analysis::Timeline::Lane& lane : lanes) {
        for (const analysis::Timeline::Block& block : lane.blocks) {
            if (block.end_frame <= from_frame) continue;
            lines.push_back(fmt::format("{} {}-{}", analysis::block_name(session, block),
                                        std::max<uint64_t>(block.frame, from_frame),
                                        block.end_frame));
        }
        for (const session::ScriptEvent& choice : lane.choices) {
            if (choice.frame >= from_frame)
                lines.push_back(fmt::format("{}: {}", choice.frame, choice.pick));
        }
    }
    return lines;
}

TEST(TimelineLanes, BlocksAreWhatTheGameSaysItIsPlaying) {
    Recorded bout;
    std::vector<int64_t> playing;  // at the end of each frame
    while (playing.size() < 600) {
        bout.run(1);
        playing.push_back(bout.value("animation"));
    }
    analysis::Timeline timeline(bout.session);
    const analysis::Timeline::Lane& lane = timeline.lanes().at(bout.tier("animation"));
    ASSERT_GT(lane.blocks.size(), 8);
    for (const analysis::Timeline::Block& block : lane.blocks) {
        if (block.end_frame - block.frame < 2) continue;
        EXPECT_EQ(block.script_id, playing[block.frame]) << block.frame;
        EXPECT_EQ(block.script_id, playing[block.end_frame - 2]) << block.frame;
    }
}

TEST(TimelineLanes, ReadingAsItGrowsAndForksEqualsReadingAfresh) {
    Recorded bout;
    analysis::Timeline growing(bout.session);
    for (int i = 0; i < 500; i++) {
        if (i == 400) bout.session.runner().seek_frame(250), bout.session.input().take_over();
        bout.run(1);
        growing.lanes();
    }
    EXPECT_EQ(lane_lines(bout.session, growing.lanes()),
              lane_lines(bout.session, analysis::Timeline(bout.session).lanes()));
}

TEST(TimelineLanes, TheForecastComesTrue) {
    Recorded bout;
    bout.run(100);
    analysis::Timeline timeline(bout.session);
    const std::vector<std::string> forecast = lane_lines(bout.session, timeline.forecast(400));
    EXPECT_EQ(bout.session.history().last_frame(), 100);
    EXPECT_THAT(forecast, Contains(HasSubstr(": ")));
    bout.run(400);
    EXPECT_EQ(forecast, lane_lines(bout.session, timeline.lanes(), 100));
}

analysis::MeterReader reader_of(const Recorded& bout, const char* expression) {
    return {bout.session, {analysis::Meter::of({.expression = expression}, bout.session.names())}};
}

TEST(Meters, ACountdownLooksAheadAsFarAsItsHorizon) {
    Recorded bout;
    analysis::MeterReader reader = reader_of(bout, "until frame == 150");
    bout.run(29);
    EXPECT_EQ(reader.now(0), std::nullopt);
    bout.run(1);
    EXPECT_EQ(reader.now(0), 120);
    bout.run(100);
    EXPECT_EQ(reader.now(0), 20);
    EXPECT_EQ(reader.plot(0).rbegin()[10], 30);
}

TEST(Meters, ACountdownKeepsCountingWhileThePlayerMashes) {
    Recorded bout;
    bout.run(40);
    bout.session.input().take_over();
    analysis::MeterReader reader = reader_of(bout, "until frame == 150");
    EXPECT_EQ(reader.now(0), 110);
    bout.session.runner().resume();
    for (int left = 109; left >= 0; left--) {
        bout.session.input().set_pads({left % 2 ? button::kA : button::kB});
        bout.session.runner().tick();
        ASSERT_EQ(reader.now(0), left);
    }
}

TEST(Meters, APlotFollowsEditsAndJumps) {
    Recorded bout;
    analysis::MeterReader reader = reader_of(bout, "power * 1000 + frame");
    bout.run(400);
    EXPECT_EQ(reader.plot(0).front(), 101);
    bout.session.input().edit(
        history::MemoryEdit{Space::Ram, *bout.profile.find_field("power")->address, 7});
    bout.run(2);
    const std::vector<int64_t> values = reader.plot(0);
    EXPECT_THAT(std::vector(values.end() - 4, values.end()), ElementsAre(399, 7400, 7401, 7402));
    bout.session.runner().seek_frame(2);
    EXPECT_THAT(reader.plot(0), ElementsAre(testing::_, testing::_, 2));
}

}  // namespace
}  // namespace ringside::test
