// Follows docs/writing-a-profile.md as its reader would.
#include <gmock/gmock.h>

#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"
#include "text/text.h"

namespace ringside::test {
namespace {

// Each `toml` block adds to the reader's file, or starts it again. The page's samples of output
// leave lines out, but each line that they show must be printed.
TEST(ProfileGuide, EveryCommandPrintsWhatThePageShows) {
    const std::vector<uint8_t> bytes = file_bytes(source_path("docs/writing-a-profile.md"));
    const std::string page(bytes.begin(), bytes.end());
    const Scratch folder;
    std::string profile;
    std::string block;
    Finished done;
    int commands = 0;
    for (const std::string_view text : split(page, '\n')) {
        const std::string line(text);
        if (line.starts_with("```")) {
            block = line.substr(3);
        } else if (block == "toml") {
            if (line.starts_with("format =")) profile.clear();
            profile += (line == "[[tier]]" ? "\n" : "") + line + '\n';
        } else if (block == "console" && line.starts_with(kPrompt)) {
            folder.write("mine.toml", profile);
            done = run_page_command(line, folder.folder());
            ++commands;
        } else if (block == "console") {
            EXPECT_THAT(done.lines(), testing::Contains(line)) << done.err;
        }
    }
    EXPECT_GT(commands, 8);
}

}  // namespace
}  // namespace ringside::test
