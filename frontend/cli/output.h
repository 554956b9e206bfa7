// Results go to standard output; errors, warnings and progress go to standard error.
#pragma once

#include <string_view>

#include "formats/json.h"

namespace ringside::cli {

// These throw Error if standard output cannot be written.
void print_line(std::string_view text);
void print_json(const Json& json);
void finish_output();

// One line, whatever characters the text has.
void print_message(std::string_view text);
void print_warning(std::string_view text);

}  // namespace ringside::cli
