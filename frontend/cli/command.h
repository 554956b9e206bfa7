// A command of the program. To add one: write a file in commands/ (info.cpp is a short one), then
// name its function in commands/commands.h and give it a line in commands/commands.cpp.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cli/arguments.h"

namespace ringside::cli {

// A command that meets bad usage or bad input throws Error, which gives BadInput.
enum class Exit { Done = 0, NotMet = 1, BadInput = 2 };

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Arguments& arguments) = 0;
    virtual Exit run() = 0;
};

using CommandPointer = std::unique_ptr<Command>;

struct CommandEntry {
    std::string_view name;  // one word, or two such as "profile check"
    CommandPointer (*make)();
    std::string_view summary;
};

// Runs the command that the words start with, or else opens the window.
Exit run_command_line(std::span<const std::string> words);

}  // namespace ringside::cli
