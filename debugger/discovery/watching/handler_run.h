// Runs one script instruction on a copy of the console, as it stands or with other bytes in its
// place, and notes what the interpreter does with it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "discovery/watching/fetch_loop.h"

namespace ringside::discovery {

// A script instruction at the moment of its fetch.
struct Fetched {
    static constexpr size_t kBytesKept = 16;

    static Fetched at(const Console& console, const FetchLoop& loop, const FetchSite& site);
    uint8_t opcode() const { return bytes[0]; }

    Place place{};
    Place base{};
    uint8_t instance = 0;  // the value of the loop's key
    std::array<uint8_t, kBytesKept> bytes{};
};

struct Experiment {
    std::vector<uint8_t> bytes{};          // put in the place of the instruction
    std::optional<int> reversed_branch{};  // this one of the open branches goes the other way
    int frames = 0;                        // how long to wait for the next fetch
    int fetches = 1;                       // which fetch from now counts as the next
};

struct HandlerRun {
    // A branch that the opcode alone decided.
    struct Decision {
        uint16_t address = 0;
        Place leads_to{};
    };
    struct Jump {
        Place target{};
        std::optional<PointerSource> entry{};  // if the opcode chose it from a table
    };
    // The numbers are those of the instruction's bytes that the value and the address came from.
    struct Write {
        uint16_t address = 0;
        std::optional<int> value_from{};
        std::optional<int> address_from{};
        bool has_word_address = false;
        bool is_placed = false;  // an operand has some part in the address
    };

    Fetched fetched;
    int extent = 1;    // up to the last byte that was read
    int used = 1;      // up to the last that was stored or tested
    int unbroken = 1;  // up to the first that was passed over
    uint8_t last_byte = 0;
    std::optional<uint16_t> next;  // the address of the script's next fetch, if one came
    bool is_next_at_once = false;
    std::vector<uint16_t> positions;  // what each of the loop's likely position cells then held
    bool has_crashed = false;
    bool hands_over = false;  // another interpreter went on with the bytes after it
    std::vector<Decision> decisions;
    std::vector<Jump> jumps;
    int open_branches = 0;  // those that depend on operands or on the game's state
    std::vector<Write> writes;
};

// The order of HandlerRun::positions.
std::vector<PositionCells> likely_position_cells(const FetchLoop& loop);

class HandlerRunner {
public:
    HandlerRunner(const std::vector<FetchLoop>& loops, const std::vector<bool>& is_code);
    ~HandlerRunner();

    // The console is about to fetch in that loop.
    HandlerRun run(const Console& console, size_t loop, const Experiment& experiment = {});

private:
    class Watcher;
    std::unique_ptr<Watcher> watcher_;
};

}  // namespace ringside::discovery
