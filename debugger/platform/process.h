// The running program's signals and streams.
#pragma once

#include <cstdio>

namespace ringside::platform {

bool is_terminal(std::FILE* stream);

// Closing the program's terminal then asks it to quit as SIGTERM does, unless it runs under nohup.
void terminate_on_hangup();

}  // namespace ringside::platform
