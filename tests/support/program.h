// Runs the real program, or any other, as a user's shell would. A test folder that uses it calls
// add_dependencies(NAME_tests ringside).
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::test {

struct Finished {
    std::vector<std::string> lines() const;  // of `out`

    int status = 0;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;
};
std::ostream& operator<<(std::ostream& stream, const Finished& finished);

std::string ringside_program();
// The first word is looked for in PATH; the status is 127 if it is not there.
Finished run_program(const std::vector<std::string>& words);
Finished run_ringside(std::vector<std::string> arguments);

// A command as the manual shows it: kPrompt, then the rest of a shell line.
inline constexpr std::string_view kPrompt = "$ ringside";
Finished run_page_command(std::string_view line, const std::filesystem::path& folder);

// Exit status 2, no output, and a message of one line that has each of these parts.
testing::Matcher<Finished> is_refusal(const std::vector<std::string>& parts);

}  // namespace ringside::test
