#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <sstream>

#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::test {

std::vector<std::string> Finished::lines() const {
    std::vector<std::string> all;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) all.push_back(line);
    return all;
}

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
    return stream << "status " << finished.status << "\nout: " << finished.out.substr(0, 2000)
                  << "\nerr: " << finished.err;
}

std::string ringside_program() { return build_path("bin/ringside"); }

Finished run_program(const std::vector<std::string>& words) {
    const Scratch streams;
    const std::string out = streams.write("out", "");
    const std::string err = streams.write("err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);

    std::vector<char*> argv(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) argv[i] = const_cast<char*>(words[i].c_str());
    pid_t child = 0;
    const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) return {127, "", "cannot start " + words[0]};

    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"),
            streams.read("err")};
}

Finished run_page_command(std::string_view line, const std::filesystem::path& folder) {
    const std::string command = "\"$0\"" + std::string(line.substr(kPrompt.size()));
    return run_program({"env", "-C", folder, "sh", "-c", command, ringside_program()});
}

Finished run_ringside(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), ringside_program());
    return run_program(arguments);
}

testing::Matcher<Finished> is_refusal(const std::vector<std::string>& parts) {
    using namespace testing;
    std::vector<Matcher<const std::string&>> message{MatchesRegex("ringside: [^\n]*\n")};
    for (const std::string& part : parts) message.emplace_back(HasSubstr(part));
    return AllOf(Field(&Finished::status, 2), Field(&Finished::out, ""),
                 Field(&Finished::err, AllOfArray(message)));
}

}  // namespace ringside::test
