// Each query of the library is a command. To add one, see debugger/queries/query.h.
#pragma once

#include <span>
#include <string>

namespace ringside::cli {

inline constexpr int kDone = 0;
inline constexpr int kNotMet = 1;
inline constexpr int kBadInput = 2;

// Runs the command that the words start with, or else opens the window. Returns the exit status,
// and throws Error on bad usage or bad input.
int run_command_line(std::span<const std::string> words);

}  // namespace ringside::cli
