// What discovery finds: plain data, with no hold on the console or the run.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/profile/layout.h"
#include "scripts/profile/tier.h"

namespace ringside::discovery {

// Seen: it happened in the run. Tried: it happened on a copy of the console, with changed bytes.
enum class Evidence : uint8_t { Unknown, Tried, Seen };

std::string_view name_of(Evidence evidence);

// An operand that says where the script goes on.
struct Target {
    enum class Kind : uint8_t { LabelAndIndex, Label, BigEndianLabel, Index, Relative };

    int end() const;
    bool operator==(const Target&) const = default;

    Kind kind = Kind::Label;
    int offset = 0;  // in the instruction
    int bias = 0;    // added to it; a relative one counts from the opcode
};

// Bytes after the fixed part of an instruction.
struct Tail {
    enum class Kind : uint8_t { None, Counted, Terminated, Irregular };

    bool operator==(const Tail&) const = default;

    Kind kind = Kind::None;
    int count_offset = 0;
    int item_size = 1;
    uint8_t terminator = 0;
};

// A byte of the instruction, or something worked out from it, goes to RAM or a register.
struct Store {
    bool operator==(const Store&) const = default;

    uint16_t address = 0;
    int offset = 0;
};

// How an instruction is laid out, and where it leads.
struct Shape {
    bool operator==(const Shape&) const = default;

    int length = 1;  // without the tail
    Tail tail{};
    scripts::Flow flow = scripts::Flow::Next;
    std::vector<Target> targets{};
    bool chains = false;      // the tier's chain byte may follow
    bool repeats = false;     // it may be fetched again before the script moves on
    bool interrupts = false;  // the script may go on at a place that no operand names
};

struct Effects {
    bool waits = false;  // no further opcode runs in this turn
    bool sets_timer = false;
    std::optional<int> timer_offset{};    // the byte that it is set from
    std::optional<int> address_offset{};  // an operand that says where to store
    bool has_word_address = false;
    std::vector<Store> stores{};   // of the first instance
    std::set<uint16_t> written{};  // the variables that it wrote, but for the position
};

struct OpcodeFacts {
    std::optional<int> fixed_length() const;

    uint8_t value = 0;
    std::string name;  // values with one handler share it
    int handler = 0;   // the same for values that take the same path through the dispatch
    uint64_t runs = 0;
    Evidence evidence = Evidence::Tried;  // that it is an opcode at all
    Evidence length_evidence = Evidence::Unknown;
    Evidence flow_evidence = Evidence::Unknown;
    Shape shape;
    Effects effects;
};

// A place in the game, and the address at which the CPU saw it.
struct Place {
    auto operator<=>(const Place&) const = default;

    scripts::Position position{};
    uint16_t address = 0;
};

struct ScriptEntry {
    auto operator<=>(const ScriptEntry&) const = default;

    scripts::Position position{};
    scripts::Position base{};
};

// Pointers to scripts in ROM. At least one was seen in use; its neighbours only look right.
struct PointerTable {
    uint32_t low = 0;                // PRG offset
    std::optional<uint32_t> high{};  // if the high bytes have a table of their own
    std::vector<std::optional<scripts::Position>> scripts{};
    int seen = 0;
};

// The keys of a tier that tie it to the 6502 code, as a profile writes them.
struct Wiring {
    std::vector<Place> hooks;
    std::string when;
    std::string at;
    std::string base;
    std::string instance;
    size_t instances = 1;
    std::string timer;
};

struct Candidate {
    // Data is a stream that is decoded much as a script is: packed pictures, text, envelopes.
    enum class Kind : uint8_t { Script, Data };

    const OpcodeFacts* find(uint8_t value) const;

    std::string name;  // of its tier in the draft
    Kind kind = Kind::Script;
    std::vector<std::string> evidence;  // sentences, for people
    // The PRG offsets of the instructions that read an opcode and, if one is in a subroutine that
    // returns the byte, of the calls to it.
    std::vector<uint32_t> fetch;
    uint64_t fetches = 0;
    std::vector<OpcodeFacts> opcodes;  // in order; a value of which nothing is known is absent
    std::optional<uint8_t> chain_byte;
    Wiring wiring;
    std::set<Place> instructions;  // that ran
    std::set<ScriptEntry> starts;  // where the game was seen to enter
    std::set<scripts::Position>
        misfits;  // instructions that were not as long as their opcodes usually are
    std::vector<PointerTable> tables;
    std::vector<scripts::Layout::RamCopy> ram_copies;
};

std::string_view name_of(Candidate::Kind kind);

}  // namespace ringside::discovery
