// What the tests of the searching commands share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/paths.h"
#include "support/program.h"

namespace ringside::test {

// Any button takes the demo from its autopilot. Rivet's first jab then starts in frame 72 and
// strikes in frame 106.
inline constexpr const char* kTakeOver = "10:U,11:";

// Runs the command with --json.
inline std::vector<nlohmann::json> answers_of(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Finished done = run_ringside(arguments);
    EXPECT_EQ(done.status, 0) << done;
    std::vector<nlohmann::json> answers;
    for (const std::string& line : done.lines()) answers.push_back(nlohmann::json::parse(line));
    return answers;
}

inline std::vector<std::string> with(std::vector<std::string> words,
                                     const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

// The demo's profile with the first `from` replaced.
inline std::string demo_profile_with(const std::string& from, const std::string& to) {
    const std::vector<uint8_t> bytes = file_bytes(source_path("debugger/profiles/demo.toml"));
    std::string text(bytes.begin(), bytes.end());
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace ringside::test
