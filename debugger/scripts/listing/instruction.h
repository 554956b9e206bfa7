// One decoded script instruction, and the decoder. It knows only what the profile's table says.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "expression/expression.h"
#include "ringside/rom.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

// One operand, or one element of a list.
struct Value {
    size_t operand = 0;  // index in Opcode::operands
    int64_t number = 0;  // for a branch target: its address
    std::string text{};  // for a text operand: its bytes, less padding or terminator
    size_t offset = 0;   // of its bytes in the instruction

    bool operator==(const Value&) const = default;
};

struct Instruction {
    // "anim_rnd", or "unknown_3C" for a byte that the profile lacks.
    std::string name() const;
    Position end() const { return position + bytes.size(); }
    // Whether it has an index operand that counts from `base`.
    bool uses_base() const;

    size_t tier = 0;
    const Opcode* opcode = nullptr;  // null if unknown; it points into the profile
    Position position{};
    Position base{};  // what its index operands count from
    std::vector<uint8_t> bytes;
    std::vector<Value> values;
    bool is_chained = false;  // its last byte is the tier's chain byte
    uint8_t set = 0;          // see Tier::sets
};

// The CPU's view with one bank switched in. RAM comes from the console if there is one, or else
// from the ROM that the profile says is copied there.
class BankView : public Memory {
public:
    BankView(const Layout& layout, const Rom& rom, uint32_t bank, const Console* console = nullptr)
        : layout_(layout), rom_(rom), bank_(bank), console_(console) {}

    std::optional<uint8_t> read(uint32_t address) const override { return read(position(address)); }
    std::optional<uint8_t> read(Position position) const;
    Position position(uint32_t address) const;
    BankView with_bank(uint32_t bank) const { return {layout_, rom_, bank, console_}; }

private:
    const Layout& layout_;
    const Rom& rom_;
    uint32_t bank_;
    const Console* console_;
};

// An instruction that is unknown or cut short comes back as one byte with no opcode.
Instruction decode(const Profile& profile, size_t tier, Position position, Position base,
                   const BankView& memory, uint8_t set = 0);

// The variables for the opcode's expressions: `shared` (see VariableSlot), then its operands.
std::vector<int64_t> variables_of(const Profile& profile, const Instruction& instruction,
                                  std::span<const int64_t> shared = {});

// What is left of a call that returns after so many instructions, once this one has run: see
// Opcode::returns_after. It is 0 outside such a call.
int count_left_after(const Profile& profile, const Instruction& instruction, int count_left);

// What the opcode's `pick` gives with the console as it is now, if it has one.
std::optional<int> pick(const Profile& profile, const Instruction& instruction,
                        const Console& console, size_t instance = 0);
// For a random instruction: how many of the profile's `randomness.range` values give each pick.
std::vector<uint32_t> pick_counts(const Profile& profile, const Instruction& instruction);

}  // namespace ringside::scripts
