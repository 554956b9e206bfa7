// The running program's signals and streams.
#pragma once

#include <cstdio>

namespace ringside {

bool is_terminal(std::FILE* stream);

// A file-size quota then fails a write, like a full disk, and does not end the program.
void fail_writes_past_quota();
// Closing the program's terminal then asks it to quit as SIGTERM does, unless it runs under nohup.
void terminate_on_hangup();

}  // namespace ringside
