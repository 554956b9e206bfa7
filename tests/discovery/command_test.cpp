#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

std::string small_cart(const std::string& name) { return build_path("carts/" + name + ".nes"); }

TEST(DiscoverCommand, PrintsALineForEachInterpreterAndWritesADraftThatChecks) {
    const Scratch folder;
    const std::string cart = small_cart("compare_chain");
    const std::string draft = folder.path("draft.toml");
    const Finished done =
        run_ringside({"discover", cart, "--frames", "150", "--json", "-o", draft});
    ASSERT_EQ(done.status, 0) << done;
    ASSERT_GE(done.lines().size(), 2);
    const auto first = nlohmann::json::parse(done.lines().front());
    EXPECT_EQ(first["kind"], "script");
    EXPECT_THAT(folder.read("draft.toml"), testing::HasSubstr("name = " + first["name"].dump()));
    EXPECT_TRUE(first["fetch"][0].is_number());
    EXPECT_GT(first["fetches"], 10);
    EXPECT_EQ(first["opcodes"]['W']["length"], 2);
    EXPECT_EQ(first["opcodes"]['W']["evidence"], "seen");
    EXPECT_TRUE(first["opcodes"]['T']["length"].is_null());
    EXPECT_EQ(first["opcodes"][0]["evidence"], "tried");
    EXPECT_EQ(run_ringside({"profile", "check", draft, cart, "--frames", "150"}).status, 0);
}

TEST(DiscoverCommand, DraftsDataOnlyWhenAsked) {
    const Scratch folder;
    const std::string cart = small_cart("no_scripts");
    const std::string draft = folder.path("draft.toml");
    const Finished done = run_ringside({"discover", cart, "--frames", "60", "-o", draft});
    EXPECT_THAT(done.err, testing::HasSubstr("no script interpreter was found"));
    EXPECT_EQ(run_ringside({"trace", cart, "--frames", "9", "--profile", draft}).out, "");
    run_ringside({"discover", cart, "--frames", "60", "-o", draft, "--tier", done.lines().at(0)});
    EXPECT_EQ(run_ringside({"trace", cart, "--frames", "9", "--profile", draft}).lines().size(),
              13);
    EXPECT_THAT(run_ringside({"discover", cart, "--frames", "60", "--tier", "music"}),
                is_refusal({"music"}));
}

}  // namespace
}  // namespace ringside::test
