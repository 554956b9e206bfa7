// What history gives up, and in what order, when it has outgrown its memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "history/tree.h"
#include "session/index.h"
#include "session/snapshots.h"

namespace ringside::session {

// Takes the first of these steps that frees anything, and returns false if none does:
//   1. thins the snapshots that lie outside the index;
//   2. removes an unnamed branch, if the branches themselves take a quarter of the budget;
//   3. thins the snapshots of the index, the oldest first;
//   4. drops the oldest eighth of the index, but not `kept_frame`.
// Only the second loses anything: the rest can be replayed.
bool free_some_memory(history::Tree& tree, Snapshots& snapshots, Index& index, size_t budget,
                      uint64_t kept_frame);

}  // namespace ringside::session
