#include "history/recorded.h"
#include "platform/file.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"
#include "text/text.h"

namespace ringside::test {
namespace {

// The samples leave lines out, but each line that they show must be printed.
TEST(Pages, EveryCommandPrintsWhatThePageShows) {
    const Scratch folder;
    int lines_checked = 0;
    for (const char* name : {"docs/tutorial.md", "docs/script-debugger.md", "docs/what-if.md",
                             "docs/command-line.md", "docs/combat.md"}) {
        const std::string page = platform::read_text_file(source_path(name));
        std::optional<Finished> done;
        for (const std::string_view line : split(page, '\n')) {
            if (line.starts_with(kPrompt)) {
                done = run_page_command(line, folder.folder());
            } else if (line == "```") {
                done.reset();
            } else if (done) {
                EXPECT_THAT(done->lines(), Contains(line)) << done->err;
                lines_checked++;
            }
        }
    }
    EXPECT_GT(lines_checked, 10);
}

}  // namespace
}  // namespace ringside::test
