#include "support/scratch.h"
#include "support/small_cart.h"
#include "what_if/answers.h"

namespace ringside::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

// The cart keeps history = 3 * history + pad, so Right on frame F adds 3^(15 - F) by frame 16.
class Manipulating : public testing::Test {
protected:
    Finished reach(int history, const std::vector<std::string>& more) const {
        return run_ringside(with({"manip", rom, "--from=10", "--to=15", "--horizon=0", "--goal",
                                  "frame == 16 && [$13] == " + std::to_string(history)},
                                 more));
    }

    Scratch files;
    std::string rom = files.write("pads.nes", pad_reader_file());
};

TEST_F(Manipulating, TakesTheFewestPresses) {
    EXPECT_THAT(reach(0, {}).out, HasSubstr("change nothing"));
    EXPECT_THAT(reach(18, {"--presses=2"}).out, HasSubstr("press L on frame 13;"));
    for (const char* jobs : {"--jobs=1", "--jobs=6"}) {
        EXPECT_EQ(reach(28, {"--try=R", "--presses=3", jobs}).out,
                  "press R on frame 12, then R on frame 15; the goal is reached at frame 16\n");
    }
}

TEST_F(Manipulating, WritesNoMovieWhenItFails) {
    const Finished done = reach(28, {"--try=R", "-o", files.path("a.fm2")});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr("--presses"));
    EXPECT_FALSE(std::filesystem::exists(files.path("a.fm2")));
}

TEST_F(Manipulating, RefusesARangePastTheLimit) {
    EXPECT_THAT(run_ringside({"manip", rom, "--goal=0", "--to=30000000"}), is_refusal({"1000000"}));
}

TEST_F(Manipulating, AShardTriesItsOwnFrames) {
    EXPECT_EQ(reach(3, {"--shard=1/2"}).status, 1);
    EXPECT_THAT(reach(3, {"--shard=2/2"}).out, HasSubstr("press R on frame 14;"));
}

TEST_F(Manipulating, BuildsOnAReplayOfStrobes) {
    std::string replay(40, '\0');
    replay[2] = 1;
    const std::string goal = "[$10] == 2 && [$13] != 2";
    ASSERT_EQ(run_ringside({"manip", rom, "--movie", files.write("a.r08", replay), "--from=10",
                            "--goal", goal, "-o", files.path("a.fm2")})
                  .status,
              0);
    EXPECT_EQ(run_ringside({"run", rom, "--movie", files.path("a.fm2"), "--print", goal}).out,
              "1\n");
}

// The last thing that the behavior does when the movie is traced from power-on.
std::string last_behavior(const std::string& rom, const std::string& movie, uint64_t frames) {
    const auto lines = run_ringside({"trace", rom, "--movie", movie, "--tier=behavior", "--frames",
                                     std::to_string(frames)})
                           .lines();
    return lines.empty() ? "" : lines.back();
}

TEST(Manipulation, ForcesRivetsFeintFromPowerOn) {
    const Scratch files;
    const auto found =
        answers_of({"manip", "demo", "--input", kTakeOver, "--from=122", "--to=140", "--horizon=5",
                    "--goal=animation == animation.feint", "-o", files.path("a.fm2")});
    ASSERT_EQ(found.at(0)["presses"].size(), 1U);
    EXPECT_THAT(last_behavior("demo", files.path("a.fm2"), found[0]["frame"]),
                ContainsRegex("0:80DA.*=> feint"));
}

TEST(Manipulation, ForcesPistonHondasOneInFourFromPowerOn) {
    const auto rom = suite_path("punch-out.nes");
    SKIP_WITHOUT(rom);
    const Scratch files;
    const std::string movie = files.path("a.fm2");
    const auto found = answers_of({"manip", rom, "--scene=piston-honda-1", "--from=900",
                                   "--horizon=10", "--goal=animation == $1B", "-o", movie});
    ASSERT_EQ(found.at(0)["presses"].size(), 1U);
    const int frames = std::stoi(run_ringside({"run", rom, "--movie", movie, "--print=frame"}).out);
    EXPECT_THAT(last_behavior(rom, movie, frames), ContainsRegex("5:9D93.*=> (.1B|nothing)"));
}

}  // namespace
}  // namespace ringside::test
