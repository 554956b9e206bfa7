// The library's public face. Programs rely on every name used here.
#include "ringside/scripts.h"

#include <gmock/gmock.h>

#include "support/paths.h"
#include "support/small_cart.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;

std::shared_ptr<const Rom> demo_cart() { return rom_at(build_path("carts/demo.nes")); }

TEST(Scripts, EveryStepInRomIsAListedLineWithTheCartsBytes) {
    const auto rom = demo_cart();
    Scripts scripts(rom);
    EXPECT_THAT(scripts.tiers(), ElementsAre("match", "behavior", "animation", "player"));
    EXPECT_THAT(scripts.scenes(), ElementsAre("rivet", "tusk"));
    const std::vector<ScriptLine> lines = scripts.lines("tusk");
    EXPECT_LT(lines.size(), scripts.lines().size());

    Console console(rom);
    scripts.enter_scene(console, "tusk");
    std::vector<ScriptStep> steps;
    for (int frame = 0; frame < 900; frame++) {
        scripts.run_frame(console, [&](const ScriptStep& step) { steps.push_back(step); });
    }
    EXPECT_EQ(scripts.evaluate("frame + [0]", console), console.frame() + console.peek(0));
    EXPECT_TRUE(std::ranges::any_of(steps, [](auto& step) { return !step.outcome.empty(); }));
    for (const ScriptStep& step : steps) {
        EXPECT_EQ(step.scene, "tusk");
        if (!step.offset) continue;
        const auto line = std::ranges::find(lines, step.address, &ScriptLine::address);
        ASSERT_NE(line, lines.end()) << step.address;
        EXPECT_EQ(line->op, step.op);
        EXPECT_TRUE(std::equal(step.bytes.begin(), step.bytes.end(), &rom->prg[*step.offset]));
    }
}

TEST(Scripts, TakesAProfileAsTextAndRefusesWhatDoesNotFit) {
    const auto text = file_bytes(source_path("debugger/profiles/demo.toml"));
    EXPECT_EQ(Scripts(demo_cart(), as_text(text)).tiers().size(), 4U);
    EXPECT_THROW(Scripts(small_cart({}), as_text(text)), Error);
    EXPECT_THROW(Scripts(small_cart({})), Error);
    EXPECT_THROW(Scripts(demo_cart()).lines("nobody"), Error);
}

}  // namespace
}  // namespace ringside::test
