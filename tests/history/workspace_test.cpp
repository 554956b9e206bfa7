#include "session/workspace.h"

#include "history/recorded.h"
#include "platform/file.h"
#include "support/errors.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

session::Workspace first_format() {
    using Kind = session::Breakpoint::Kind;
    return {
        .breakpoints = {{Kind::Line, "0:808C"}, {Kind::Write, "stars", "value > old", 2, false}},
        .labels = {{scripts::Position::rom(0x8C), "warms_up"},
                   {scripts::Position::ram(0x500), "actions"}},
        .comments = {{scripts::Position::rom(0x90),
                      "Lost if she recovers first: \"100%s\" déjà vu"}},
        .watches = {{"Wind-up", "wind_up_frames", "24", true, false},
                    {"", "until threat", "", false, true}},
        .view = {{"over_game Guard", "yes"}}};
}

TEST(WorkspaceText, TheFirstFormatStillOpens) {
    const std::string text =
        platform::read_text_file(source_path("tests/fixtures/workspace-1.toml"));
    EXPECT_EQ(session::Workspace::parse(text, "w.toml"), first_format());
}

TEST(WorkspaceText, ReadsWhatItWrites) {
    EXPECT_EQ(session::Workspace::parse(first_format().text(), "w.toml"), first_format());
    EXPECT_EQ(session::Workspace::parse(session::Workspace().text(), "w.toml"),
              session::Workspace());
}

TEST(WorkspaceText, RefusesDamageAndNewerFormatsWithThePlace) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"format = 2", "update Ringside"},
        {"format = 1\n[labels]\nrom_12 = 'x'", "w.toml:3"},
        {"format = 1\n[[breakpoint]]\nat = 'new hit 0'", "w.toml:3"},
        {"format = 1\n[[watch", "w.toml:2"},
        {"", "format"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_ERROR(session::Workspace::parse(mistake.first, "w.toml"), mistake.second);
    }
}

TEST(WorkspaceText, ABreakpointThatNoLongerFitsIsKeptWithItsProblem) {
    Recorded bout;
    bout.session.breakpoints().restore(session::Breakpoint::parse("op juggle"));
    EXPECT_THAT(bout.session.breakpoints().all().at(0).problem, HasSubstr("juggle"));
    EXPECT_FALSE(bout.session.runner().run_frame());
}

}  // namespace
}  // namespace ringside::test
