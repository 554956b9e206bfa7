// The first time through the run: finds every site whose byte goes on to decide a branch or a jump.
#pragma once

#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "discovery/playback.h"
#include "discovery/watching/fetch_site.h"
#include "discovery/watching/tally.h"

namespace ringside::discovery {

// A branch, or a table of addresses to jump to.
struct DecisionPoint {
    auto operator<=>(const DecisionPoint&) const = default;

    scripts::Position position{};
    bool is_table = false;
};

// The two bytes of ROM that a pointer was made from.
struct PointerSource {
    uint32_t table() const { return low - index; }
    auto operator<=>(const PointerSource&) const = default;

    uint32_t low = 0;
    uint32_t high = 0;
    uint8_t index = 0;  // of the low byte in its table
};

// Where a stream's position comes from.
struct PositionClues {
    void add_all(const PositionClues& other);

    Tally<PositionCells> cells;
    Tally<uint16_t> timers;  // variables that were found to be zero just before a read
    Tally<PointerSource, 1024> pointers;
    Tally<int64_t, 16> copy_distances;  // for bytes in RAM: their PRG offset less their address
};

struct SiteRecord {
    FetchSite site;
    uint64_t reads = 0;
    uint64_t first_reads = 0;  // those with no read of the bytes before them in the same turn
    std::bitset<256> values{};
    Tally<DecisionPoint, 64> points{};
    Tally<DecisionPoint, 8> first_points{};
    Tally<uint16_t> jump_targets{};
    Tally<size_t, 64> follows{};         // the sites that read the bytes before, by number
    Tally<uint16_t, 8> read_again_by{};  // addresses of instructions
    PositionClues clues{};
};

struct Survey {
    static constexpr size_t kWindowSize = 0x1000;

    std::vector<SiteRecord> sites;
    std::vector<bool> is_code;             // by PRG offset: it ran
    std::vector<bool> is_instruction;      // the same, for first bytes alone
    std::vector<bool> is_read;             // the same, for bytes read through a pointer or an index
    std::vector<bool> is_variable;         // by address in RAM: it is no temporary
    std::set<uint32_t> jump_tables;        // PRG offsets
    Tally<uint8_t> sprite_pages;           // as written to $4014
    std::bitset<0x10000> is_counted_down;  // by address
    // For each window from $8000 up, the PRG offsets that it was seen to show.
    std::array<std::set<uint32_t>, 8> windows;
};

Survey survey(const Playback& playback, const Progress& progress);

}  // namespace ringside::discovery
