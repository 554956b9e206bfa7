#include "platform/process.h"

#include <unistd.h>

#include <csignal>

namespace ringside::platform {

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void terminate_on_hangup() {
    const auto terminate = [](int) { std::raise(SIGTERM); };
    if (std::signal(SIGHUP, terminate) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

}  // namespace ringside::platform
