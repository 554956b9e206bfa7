// Real games. The free ones' offsets and lengths are model-labelled from their sources.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <utility>

#include "discovery/discovered.h"
#include "scripts/listing/listing.h"
#include "scripts/trace/tracer.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

struct KnownInterpreter {
    uint32_t fetch = 0;
    std::string lengths;
};

struct FreeGame {
    std::string name;
    uint64_t frames = 0;
    std::string input;
    std::vector<KnownInterpreter> interpreters;
};

std::ostream& operator<<(std::ostream& stream, const FreeGame& game) { return stream << game.name; }

const FreeGame kFreeGames[] = {
    // Nova the Squirrel, by NovaSquirrel: dialogue, and the conductor and patterns of Pently.
    {"nova",
     700,
     "100:T,105:,200:T,205:,300:T,305:,400:A,425:,460:A,485:,520:A,545:,580:A,605:",
     {{0x3E482, "02:1 05:2 0B:3 0D:5 20-FF:1"}, {0x182E4, "00-D7:1 D8:2 DC:2 DE:2 DF:2"}}},
    // Sgt. Helmet Training Day, by the Mojon Twins: Shiru's FamiTone, and a script engine in C.
    {"sgthelmet",
     700,
     "300:T,305:,450:T,455:",
     {{0x985, "00-FD:1 FF:4"}, {0xC64, "10:3 21:3 22:3 F0:1"}}},
    // Thwaite, by Damian Yerrick.
    {"thwaite",
     1500,
     "100:T,105:,200:T,205:,600:A,605:,800:A,805:,1000:A,1005:",
     {{0x224C, "00-03:4 20:2 30:2 31:2"}, {0x22E5, "00-D7:1 D8:2"}}},
    // The demo of ggsound, by Gradual Games.
    {"ggsound", 400, "60:A,65:", {{0x523A, "00-6F:1 70:2 72:2 73:3 74:3 75:1 76:1"}}},
    // Doug Fraker's Full Game, with Shiru's FamiTone2.
    {"fullgame", 600, "120:T,125:", {{0xDF3, "00-FA:1 FB:2"}}},
    // NovaSquirrel's CHIP-8 interpreter, whose program is in RAM.
    {"chip8", 300, "", {{2, "00:2 12:2 22:2 30-3F:2 45-48:2 60-8C:2 A3:2 C6:2 D0:2 F0-F5:2"}}},
    // These have no interpreter: Doug Fraker's background example, and a test of scrolling.
    {"fullbg", 100, "", {}},
    {"scroll", 200, "60:R", {}},
};

class FreeGames : public testing::TestWithParam<FreeGame> {};

TEST_P(FreeGames, HaveTheirInterpretersFound) {
    const FreeGame& game = GetParam();
    const auto rom = suite_path("interpreters/" + game.name + ".nes");
    SKIP_WITHOUT(rom);
    const Discovered run({.source = {.rom = rom}, .input = game.input}, game.frames);
    for (const auto& [fetch, lengths] : game.interpreters) {
        const discovery::Candidate& found = run.fetching_at(fetch);
        EXPECT_EQ(found.kind, discovery::Candidate::Kind::Script) << found.name;
        EXPECT_EQ(lengths_of(found, lengths_from(lengths)), lengths_from(lengths)) << found.name;
    }
    EXPECT_EQ(run.script_count() == 0, game.interpreters.empty());
    run.expect_sound_listing();
}

INSTANTIATE_TEST_SUITE_P(Discovery, FreeGames, testing::ValuesIn(kFreeGames),
                         testing::PrintToStringParamName());

using Moments = std::set<std::pair<uint32_t, scripts::Position>>;

std::vector<Moments> fetches_by_tier(const scripts::ProfilePointer& profile,
                                     const discovery::Playback& playback) {
    std::vector<Moments> fetches(profile->tiers.size());
    scripts::Tracer tracer(profile);
    tracer.on_fetch = [&](const Console&, const scripts::Fetch& fetch,
                          const scripts::Instruction&) {
        fetches[fetch.tier].emplace(fetch.frame, fetch.position);
    };
    playback.watch(tracer, {});
    return fetches;
}

// The built-in profile was written by reading the game's code.
void expect_tiers_of_built_in_profile(const Discovered& run,
                                      const std::vector<std::string>& names) {
    const scripts::ProfilePointer& known = run.launched.game.required_profile();
    const std::vector<Moments> wanted = fetches_by_tier(known, run.playback);
    const std::vector<Moments> drafted = fetches_by_tier(run.profile, run.playback);
    const scripts::Listing truth(known, run.found.rom);
    const scripts::Listing listing(run.profile, run.found.rom);
    for (const std::string& name : names) {
        const Moments& moments = wanted[known->tier_index(name)];
        const auto shared = [&](const Moments& other) {
            return std::ranges::count_if(moments,
                                         [&](const auto& it) { return other.contains(it); });
        };
        const auto best = std::ranges::max_element(drafted, {}, shared);
        ASSERT_FALSE(moments.empty()) << name;
        EXPECT_GE(shared(*best) * 100, std::ssize(moments) * 95) << name;

        int lines = 0;
        int true_lines = 0;
        for (const auto& [position, line] : listing.lines()) {
            if (line.is_data || std::cmp_not_equal(line.tier, best - drafted.begin())) continue;
            ++lines;
            const scripts::Line* same = truth.find(position);
            true_lines += same && !same->is_data ? 1 : 0;
        }
        EXPECT_GT(lines, 10) << name;
        EXPECT_GE(true_lines * 100, lines * 95) << name;
    }
    run.expect_sound_listing();
}

TEST(DiscoveredTiers, AreThoseOfTheDemo) {
    const Discovered run({}, 1500);
    expect_tiers_of_built_in_profile(run, {"match", "behavior", "animation", "player"});
    run.expect_draft_foretells_run();
}

TEST(DiscoveredTiers, AreThoseOfPunchOut) {
    const auto rom = suite_path("punch-out.nes");
    const auto replay = suite_path("NES_replay_files/Mike_Tysons_Punch_Out.r08");
    SKIP_WITHOUT(rom);
    SKIP_WITHOUT(replay);
    const Discovered run({.source = {.rom = rom}, .movie = replay}, 7000);
    expect_tiers_of_built_in_profile(run, {"match", "behavior", "animation", "mac"});
    // The animation tier, whose handlers end in branches that are always taken.
    const auto lengths = lengths_from(
        "00-0F:2 10-1F:4 20-2F:3 30-4F:2 60-80:2 A1:2 E0:3 E1:1 E8:5 F1-F2:4 F3:2 F7:5");
    EXPECT_EQ(lengths_of(run.fetching_at(0x1C552), lengths), lengths);
    EXPECT_EQ(run.fetching_at(0x1C552).find(0x21)->shape.flow, scripts::Flow::Next);
    EXPECT_EQ(run.fetching_at(0x1C552).find(0xF1)->shape.flow, scripts::Flow::Jump);
    EXPECT_EQ(run.fetching_at(0x1C552).wiring.timer, "[$92]");
}

}  // namespace
}  // namespace ringside::test
