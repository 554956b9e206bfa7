// From the words of a command line to options. Only this file's source includes CLI11.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ringside/query.h"

namespace ringside::cli {

struct Usage {
    std::string program;  // such as "ringside run"
    std::string description;
    std::vector<Parameter> parameters;
    std::string footer{};
};

// Nothing if it printed the help instead. Throws Error on bad usage.
std::optional<Options> parse_arguments(const Usage& usage, std::span<const std::string> words);

}  // namespace ringside::cli
