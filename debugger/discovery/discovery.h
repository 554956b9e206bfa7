// Finds a game's bytecode interpreters from a run, knowing nothing of the game.
//
// watching/  goes through the run three times. It follows each byte that is read from a stream
// until
//            it decides a jump, and keeps the reads that head a loop: those fetch opcodes. It finds
//            what tells one loop's scripts apart. Then it logs where each instruction led.
// opcodes/   puts every value in an opcode's place on a copy of the console, and works out lengths,
//            targets and effects from the log and these trials.
// findings/  tells scripts from data, finds where scripts start, and says it all in words.
// draft/     writes a profile.
#pragma once

#include <memory>
#include <vector>

#include "discovery/candidate.h"
#include "discovery/playback.h"
#include "formats/symbols/symbols.h"

namespace ringside::discovery {

struct Discovery {
    std::shared_ptr<const Rom> rom;
    scripts::Layout layout;
    std::vector<Candidate> candidates;  // scripts before data, and the richest first
    std::vector<bool> is_code;          // by PRG offset: it ran as 6502 code
    std::vector<bool> is_read;          // the same: it was read, as script or as data
};

// Symbols only give names, and may be null.
Discovery discover(const Playback& playback, const formats::Symbols* symbols = nullptr,
                   const Progress& progress = {});

}  // namespace ringside::discovery
