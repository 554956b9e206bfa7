#include "analysis/branch_outline.h"

#include <gmock/gmock.h>

#include "game/launch.h"

namespace ringside::test {
namespace {

// The outline looks only at the tree's shape, so no console needs to run.
history::Point point_in_frame(uint64_t frame) { return {.cycle = frame * 29'781, .frame = frame}; }

std::vector<std::string> outline_text(const history::Tree& tree) {
    std::vector<std::string> lines;
    for (const analysis::OutlineRow& row : outline_of(tree, analysis::ShortTries::Hidden)) {
        lines.push_back(std::string(row.depth, '>') + tree.branch(row.id).title());
    }
    return lines;
}

TEST(BranchOutline, HundredsOfRewindsLeaveAShortFlatList) {
    history::Tree tree(game::launch({}).console);
    tree.extend(point_in_frame(100));
    // Each goes back half a second and plays a second; the 20th plays for a minute.
    for (uint64_t rewind = 1; rewind <= 300; ++rewind) {
        const history::Branch& left = tree.current();
        const uint64_t frame = left.start.frame + 30;
        tree.fork(point_in_frame(frame));
        tree.extend(point_in_frame(frame + (rewind == 20 ? 3600 : 60)));
    }
    tree.rename(100, "close one");
    tree.switch_to(1);
    tree.fork(point_in_frame(10));

    EXPECT_THAT(outline_text(tree),
                testing::ElementsAre("Branch 1", ">Branch 302", "Branch 21", "close one",
                                     "Branch 299", "Branch 300", "Branch 301"));
    const auto all = outline_of(tree, analysis::ShortTries::Listed);
    ASSERT_EQ(all.size(), 302);
    EXPECT_EQ(all.back().depth, 0);
    EXPECT_EQ(all.back().parent_row, 300);
}

}  // namespace
}  // namespace ringside::test
