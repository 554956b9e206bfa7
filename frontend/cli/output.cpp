#include "cli/output.h"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "ringside/error.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

void check_output() {
    if (!std::ferror(stdout)) return;
    throw Error("cannot write the output: " + std::generic_category().message(errno));
}

}  // namespace

void print_line(std::string_view text) {
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
    std::fputc('\n', stdout);
    check_output();
}

void print_json(const Json& json) { print_line(json.text()); }

void finish_output() {
    std::fflush(stdout);
    check_output();
}

void print_message(std::string_view text) {
    std::fflush(stdout);
    std::fprintf(stderr, "ringside: %s\n", printable(text).c_str());
}

void print_warning(std::string_view text) { print_message("warning: " + std::string(text)); }

}  // namespace ringside::cli
