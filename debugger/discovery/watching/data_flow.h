// Follows bytes through registers, flags and RAM. Beside each it keeps a shadow that says where the
// byte came from. A subclass says which reads are worth following, and hears what they decide.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "discovery/watching/operation.h"
#include "ringside/console.h"
#include "ringside/observer.h"

namespace ringside::discovery {

inline constexpr uint32_t kNoSource = UINT32_MAX;
inline constexpr uint16_t kNoCell = UINT16_MAX;

struct Shadow {
    uint32_t origin = 0;          // the subclass's number for a read; later reads have higher ones
    uint32_t source = kNoSource;  // the PRG offset of the last ROM byte on its way here
    uint16_t home = kNoCell;      // where in RAM it last lay for a while, as a temporary never does
    uint8_t source_index = 0;     // how far into its table that ROM byte is
    bool varies = false;          // it depends on the game's state too
    bool is_looked_up = false;    // the origin chose it from a table
};

// A read through a pointer, or from a table in ROM.
struct IndexedRead {
    uint16_t address = 0;
    std::optional<uint32_t> offset{};  // in PRG
    uint16_t pointer = kNoCell;        // the address of its low byte
    Shadow low{};
    Shadow high{};
    Shadow index{};
    Shadow value{};             // as it will be unless the read is given an origin
    bool is_temporary = false;  // in RAM, and written a moment ago
};

class DataFlow : public Observer {
public:
    // A byte that has lain in RAM for this many cycles has lost its origin, and has a home.
    explicit DataFlow(uint64_t settling_cycles);

    void on_execute(const Console& console, uint16_t address) override;
    void on_interrupt(const Console& console, Interrupt interrupt) override;

protected:
    // The instruction that is about to run.
    struct Step {
        Registers registers{};
        uint64_t cycle = 0;
        const Operation* operation = nullptr;
        uint8_t code = 0;
    };

    // Called first. If it returns false, the instruction is not followed.
    virtual bool on_step(const Console& console) = 0;
    virtual Shadow on_indexed_read(const Console& console, const IndexedRead& read) = 0;
    virtual void on_branch(const Console& console, const Shadow& flag, bool is_taken) = 0;
    // A jump to an address that was loaded or worked out.
    virtual void on_computed_jump(const Console& console, const Shadow& low, const Shadow& high,
                                  uint16_t target) = 0;
    virtual void on_store(uint16_t /*address*/, const Shadow& /*value*/,
                          const IndexedRead& /*where*/) {}

    const Step& step() const { return step_; }
    // By address: whether it is often read long after it was written, as no temporary is.
    std::vector<bool> variables() const;
    void forget_everything();
    static Shadow given_origin(Shadow value, uint32_t origin);
    static Shadow looked_up(Shadow value, const Shadow& index);
    // The flag that a branch tests.
    static uint8_t flag_of(uint8_t branch);

private:
    struct Cell {
        Shadow shadow{};
        uint64_t settles_at = 0;  // the cycle from which it counts as a home
        uint32_t stores = 0;
        uint32_t settled_loads = 0;
    };

    void follow(const Console& console);
    void modify(const Console& console);
    void transfer_control(const Console& console);
    IndexedRead locate(const Console& console);
    Shadow operand(const Console& console);
    Shadow load(uint16_t address);
    void store(uint16_t address, const Shadow& value);
    uint16_t stack(int above) const { return 0x100 | ((step_.registers.s + above) & 0xFF); }
    void set(Operation::Register target, const Shadow& value) { held_[target] = sign_ = value; }

    const std::array<Operation, 256>& operations_ = operations();
    uint64_t settling_cycles_;
    Step step_;
    std::array<Shadow, 4> held_;  // by Operation::Register
    Shadow sign_;                 // N and Z
    Shadow carry_;
    Shadow overflow_;
    std::vector<Cell> cells_;
    std::vector<uint16_t> used_cells_;
};

}  // namespace ringside::discovery
