#include "analysis/references.h"

#include <fmt/core.h>

#include "analysis/graph.h"
#include "history/recorded.h"

namespace ringside::test {
namespace {

class Rivet : public testing::Test, protected Recorded {
protected:
    std::vector<std::string> texts(const std::vector<analysis::Reference>& references) const {
        std::vector<std::string> all;
        all.reserve(references.size());
        for (const auto& [line, verb] : references)
            all.push_back(fmt::format("{} {}", verb, line->op()));
        return all;
    }
    const scripts::Script& script(const char* label) const {
        return *listing.script_of(listing.locate(label));
    }

    const scripts::Listing& listing = session.listing_of(0);
};

TEST_F(Rivet, ListsWhatWritesOrTestsAField) {
    EXPECT_THAT(texts(analysis::references_to(listing, "wind_up_frames")),
                ElementsAre("writes configure_block", "writes configure", "writes configure_block",
                            "tests wind_up", "tests wind_up"));
    EXPECT_EQ(analysis::references_to(listing, " $030c "),
              analysis::references_to(listing, "wind_up_frames"));
    EXPECT_THROW(analysis::references_to(listing, "no such thing"), Error);
}

TEST_F(Rivet, ListsWhatStartsAScript) {
    EXPECT_THAT(texts(analysis::references_to(listing, "hook")),
                ElementsAre("starts play_random", "starts play_random", "starts play"));
    EXPECT_THAT(
        texts(analysis::references_to(listing, "full_steam")),
        AllOf(Contains("installs set_slot").Times(2), Contains("requests request_behavior")));
}

TEST_F(Rivet, SearchesTextReadingsAndTheUsersNotes) {
    EXPECT_EQ(analysis::search_listing(listing, "FLOORS him").size(), 1);
    session::Workspace notes;
    notes.comments[listing.locate("brisk")] = "zebra crossing";
    EXPECT_THAT(texts(analysis::find_lines(listing, "zebra", notes)),
                ElementsAre("mentions unlock"));
}

TEST_F(Rivet, CountsWhatHasRun) {
    go_to("0:810D hit 2");  // `play UPPERCUT`, for the second time
    const analysis::Coverage coverage =
        analysis::coverage_of(listing, script("full_steam"), session.history().journal());
    EXPECT_EQ(coverage.run, 4);
    EXPECT_EQ(coverage.of, 5);
    EXPECT_EQ(session.history().journal().runs_of(listing.locate("0:810D")), 2);
    EXPECT_EQ(analysis::coverage_of(listing, script("brisk"), session.history().journal()).run, 0);
}

TEST_F(Rivet, DrawsConditionsAndOddsOnArrows) {
    const auto arrows = [&](const scripts::Script& shown) {
        const analysis::FlowGraph graph = analysis::flow_graph(listing, shown);
        std::vector<std::string> all;
        for (const analysis::FlowGraph::Arrow& arrow : graph.arrows) {
            all.push_back(graph.nodes[arrow.to].title + ": " + arrow.label);
        }
        return all;
    };
    EXPECT_THAT(arrows(script("steady")),
                AllOf(Contains("steady_taunt: 25%"), Contains("animation 13 (hook): 75%"),
                      Contains("animation 15 (feint): 25%"), Contains("steady: ").Times(2)));
    EXPECT_THAT(arrows(script("brisk")), Contains(HasSubstr("brisk_follow_up: last_blow is")));
    EXPECT_THAT(arrows(*listing.script_with_id(tier("animation"), 12)),
                Contains("jab_dodged: dodged"));
}

TEST_F(Rivet, ExportsDotWithItsTextEscaped) {
    const analysis::FlowGraph graph{.nodes = {{.title = "a\"b\\"}}, .arrows = {{.label = "5%"}}};
    EXPECT_EQ(analysis::dot_text(listing, graph), R"(digraph "a\"b\\" {
  node [shape=box, fontname=monospace];
  n0 [label="a\"b\\\l", style=dashed];
  n0 -> n0 [label="5%"];
}
)");
}

}  // namespace
}  // namespace ringside::test
