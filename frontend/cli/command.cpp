#include "cli/command.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "ringside/error.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

Exit parse_and_run(Command& command, Arguments arguments, std::span<const std::string> words) {
    command.declare(arguments);
    return arguments.parse(words) ? command.run() : Exit::Done;
}

std::string list_of_commands() {
    std::string list = "Commands, each with its own --help:\n";
    for (const CommandEntry& entry : all_commands()) {
        list += fmt::format("  {:<16}{}\n", entry.name, entry.summary);
    }
    return list;
}

}  // namespace

Exit run_command_line(std::span<const std::string> words) {
    if (words.size() == 1 && words[0] == "--version") {
        print_line("ringside " RINGSIDE_VERSION);
        return Exit::Done;
    }
    for (const CommandEntry& entry : all_commands()) {
        const std::vector<std::string_view> name = split(entry.name, ' ');
        if (!std::ranges::equal(name, words.first(std::min(name.size(), words.size())))) continue;
        return parse_and_run(*entry.make(),
                             {fmt::format("ringside {}", entry.name), std::string(entry.summary)},
                             words.subspan(name.size()));
    }
    if (words.size() > 1 && !words[0].starts_with('-') && !words[1].starts_with('-')) {
        throw Error(in_quotes(words[0]) + " is not a command; `ringside --help` lists them");
    }
    return parse_and_run(*play_command(),
                         {"ringside", "An NES emulator that shows a game's own scripts as they run",
                          list_of_commands()},
                         words);
}

}  // namespace ringside::cli
