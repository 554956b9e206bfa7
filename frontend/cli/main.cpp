#include <csignal>
#include <exception>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/output.h"

int main(int argc, char** argv) {
    using namespace ringside::cli;
    std::signal(SIGXFSZ, SIG_IGN);  // a file-size quota then fails a write, like a full disk
    try {
        const Exit status = run_command_line(std::vector<std::string>(argv + 1, argv + argc));
        finish_output();
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        print_message(error.what());
        return static_cast<int>(Exit::BadInput);
    }
}
