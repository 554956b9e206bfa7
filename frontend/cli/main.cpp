#include <csignal>
#include <exception>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "ringside/printer.h"

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // a file-size quota then fails a write, like a full disk
#endif
    ringside::Printer printer;
    try {
        const int status =
            ringside::cli::run_command_line(std::vector<std::string>(argv + 1, argv + argc));
        printer.on_pause();
        return status;
    } catch (const std::exception& error) {
        printer.on_message(error.what());
        return ringside::cli::kBadInput;
    }
}
