// Every script of a scene, or of the whole game, found by walking from the profile's roots.
// Anything seen to run can be added. Each line has text that the assembler accepts, a reading in
// plain English, and what the analyses need: its edges, writes and reads.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/rom.h"
#include "scripts/listing/instruction.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

struct Edge {
    // Start: it starts a script, by id or by pointer. Install: it stores a pointer to one.
    enum class Kind : uint8_t { Next, Branch, Jump, Call, Start, Install };

    Kind kind = Kind::Next;
    size_t tier = 0;
    Position to{};
    std::string condition{};         // "blocked"; often empty
    std::optional<double> chance{};  // on the edges of a random instruction
};

// A store as the profile declares it; what really happens is the ledger's business.
struct DeclaredWrite {
    uint32_t address = 0;
    uint32_t size = 0;
    std::vector<uint8_t> bytes{};      // empty if they are known only at run time
    std::optional<Position> source{};  // where those bytes lie
};

// Bytes of a line that hold the address of bytecode, and must change if that moves.
struct Pointer {
    enum class Part : uint8_t { Whole, Low, High };

    size_t offset = 0;  // in the line's bytes
    size_t tier = 0;
    Position to{};
    Part part = Part::Whole;
};

// A piece of a line's text, for colouring. Together the tokens spell the text.
struct Token {
    enum class Kind : uint8_t { Mnemonic, Punctuation, Number, Name, Label, Text };

    Kind kind = Kind::Punctuation;
    std::string text{};
    std::optional<int> pick{};  // the value of `pick` that selects this option or target
    std::optional<Position> target{};
};

struct Line : Instruction {
    // "anim_rnd", "unknown_3C", or "data".
    std::string op() const { return is_data ? "data" : name(); }
    bool falls_through() const;
    // What a random choice or a test came to, given Fetch::pick; empty if it is neither.
    std::string outcome(int pick) const;

    bool is_data = false;         // part of a table or block, shown as .byte or .word
    bool seen_only = false;       // no root leads here, but it has run
    std::optional<size_t> scene;  // the first that leads here
    std::vector<size_t> later_scenes;
    std::string label;    // empty unless something leads here
    std::string text;     // "branch_rnd 4, loc_5_9D80"
    std::string reading;  // "at 0:20, make behavior 9C64 the main one"
    std::vector<Token> tokens;
    int depth = 0;                // of nested blocks
    std::optional<int64_t> time;  // in seconds, if a wait for a clock time governs it
    int clock_lap = 0;            // of that time: it counts up whenever the times start again
    std::optional<int64_t> frames;
    int64_t elapsed = 0;  // the frames of the lines that lead here from the start of its script
    std::vector<Edge> edges;
    std::vector<DeclaredWrite> writes;  // of data too, if it is copied over fields
    std::vector<uint32_t> reads;
    std::vector<Pointer> pointers;
};

// An entry point and all that it reaches, short of calling or starting other scripts. In a tier
// with a base, it is all that runs under the base `start`.
struct Script {
    size_t tier = 0;
    Position start{};
    std::string name;   // its label
    std::string title;  // for people: "animation $16 (jab)"
    std::optional<int64_t> id;
    std::vector<Position> lines;  // in order of position
};

class Listing {
public:
    // With no scene, it has the scripts of all of them.
    Listing(ProfilePointer profile, std::shared_ptr<const Rom> rom,
            std::optional<size_t> scene = std::nullopt);
    Listing(Listing&& other) noexcept;
    Listing& operator=(Listing&& other) noexcept;
    ~Listing();

    const Profile& profile() const;
    const ProfilePointer& shared_profile() const;
    const std::shared_ptr<const Rom>& rom() const;
    std::optional<size_t> scene() const;

    const std::map<Position, Line>& lines() const;
    const std::vector<Script>& scripts() const;  // in order of tier, then position
    const Line* find(Position position) const;
    const Line* line_containing(Position position) const;
    // The script to show for a line. Of several, the one that starts at `base` is preferred.
    const Script* script_of(Position position, std::optional<Position> base = {}) const;
    const Script* script_with_id(size_t tier, int64_t id) const;
    // The lowest id that a scene has for the script that starts there.
    std::optional<int64_t> id_of_script(size_t tier, Position start,
                                        std::optional<size_t> in_scene) const;
    std::optional<Position> find_label(std::string_view label) const;
    // A label, or `bank:address`. Throws Error.
    Position locate(std::string_view text) const;
    // A value as this listing names it: a script's label, a field, a name that the scene gives.
    std::string value_text(const ValueType& type, int64_t value) const;

    // Makes sure that an instruction that has just been fetched is listed as it is, with all that
    // follows from it. If that changes anything it returns true, and earlier pointers to scripts
    // are no longer valid. It costs one look-up otherwise.
    bool add_seen(const Instruction& instruction, const Console& console);
    // The instruction as a line, even if it is not listed, or is listed with other bytes.
    Line line_for(const Instruction& instruction) const;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

}  // namespace ringside::scripts
