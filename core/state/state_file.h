// The saved-state file: a header, every chip's fields in order, and a CRC32 of all before it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ringside/console.h"
#include "state/archive.h"

namespace ringside {

// Version 1 has only the ROM's checksum.
struct StateHeader {
    void fields(StateArchive& archive);

    StateInfo info;
    uint32_t prg_size = 0;
    uint32_t chr_size = 0;
    uint32_t prg_ram_size = 0;
    uint32_t chr_ram_size = 0;
    uint16_t mapper = 0;
    uint8_t submapper = 0;
    Mirroring mirroring = Mirroring::Horizontal;
};

// Write the chips' fields between these two.
void begin_state_file(std::vector<uint8_t>& file, StateHeader header);
void end_state_file(std::vector<uint8_t>& file);

struct OpenStateFile {
    uint32_t version = 0;
    StateHeader header;
    StateArchive chips;
};

// Other bytes may follow the state, as in a host's buffer. Throws Error if it is damaged or too
// new.
OpenStateFile open_state_file(std::span<const uint8_t> bytes);

}  // namespace ringside
