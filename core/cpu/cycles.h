// The CPU's registers and its single bus cycles. This lives on the stack for the length of a run
// and is inlined whole, so that the registers can be the host's.
#pragma once

#include <utility>

#include "cpu/cpu.h"
#include "machine/bus.h"
#include "ringside/observer.h"

namespace ringside {

// `Watched` compiles the traps in; a run without an observer pays nothing for them.
template <bool Watched>
class CpuCycles {
public:
    CpuCycles(CpuState& state, Bus& bus)
        : bus_(bus),
          state_(state),
          cycle_(bus.cycle),
          pc_(state.registers.pc),
          a_(state.registers.a),
          x_(state.registers.x),
          y_(state.registers.y),
          s_(state.registers.s),
          data_(state.data) {
        set_status(state.registers.p);
    }

    void store_state() {
        state_.registers = {static_cast<uint16_t>(pc_), a_, x_, y_, s_, status()};
        state_.data = data_;
        bus_.cycle = cycle_;
    }

protected:
    static constexpr uint8_t kIrqMask = 0x04;
    static constexpr uint8_t kDecimal = 0x08;
    static constexpr uint8_t kBreak = 0x10;
    static_assert(kIrqMask == Bus::kIrq, "poll() masks the line with the flag");

    // A cycle is plain if no chip is due and memory answers at the address.
    uint8_t read(uint16_t address, bool is_opcode = false) {
        const uint8_t* page = bus_.pages.read[address >> kCpuPageBits];
        if (cycle_ < bus_.deadline && page) [[likely]] {
            cycle_++;
            return data_ = page[address % kCpuPageSize];
        }
        if constexpr (Watched) store_state();
        data_ = bus_.read(address, cycle_, data_, is_opcode);
        cycle_ = bus_.cycle;
        if (!bus_.read_was_steady) forget_loop();
        return data_;
    }

    void write(uint16_t address, uint8_t value) {
        uint8_t* page = bus_.pages.write[address >> kCpuPageBits];
        if (cycle_ < bus_.deadline && page) [[likely]] {
            page[address % kCpuPageSize] = value;
        } else {
            bus_.write(address, cycle_, value);
        }
        cycle_++;
        data_ = value;
        forget_loop();
    }

    uint8_t fetch() { return read(step_pc()); }
    uint8_t fetch_opcode() { return read(step_pc(), true); }
    uint16_t step_pc(int step = 1) { return std::exchange(pc_, (pc_ + step) & 0xFFFF); }

    // The accesses that a program means to make, which are the ones that an observer sees.
    uint8_t load(uint16_t address) {
        const uint8_t value = read(address);
        if (is_trapped(Trap::Read, address)) [[unlikely]] {
            before_callback();
            bus_.report_read({address, value, value, bus_.instruction});
        }
        return value;
    }

    void store(uint16_t address, uint8_t value) {
        if (is_trapped(Trap::Write, address)) [[unlikely]] {
            before_callback();
            bus_.report_write(address, value);
        }
        write(address, value);
    }

    bool is_trapped(Trap trap, uint16_t address) const {
        return Watched && bus_.observer->is_trapped(trap, address);
    }
    void before_callback() {
        store_state();
        forget_loop();
    }

    // The signals as they stood when the last cycle began. Instructions end with this.
    uint8_t poll() const { return bus_.signals & ~modes_; }

    // A loop that comes round to the same registers, having written nothing and read only what
    // cannot change, will go on doing so until a chip is due. Those turns are skipped.
    void skip_idle_turns() {
        const uint64_t registers = a_ | x_ << 8 | y_ << 16 | uint64_t{s_} << 24 |
                                   uint64_t{result_} << 32 | uint64_t{data_} << 48 |
                                   uint64_t(carry_ | overflow_ << 1 | modes_) << 56;
        if (loop_start_ == pc_ && loop_registers_ == registers && cycle_ < bus_.deadline) {
            const Cycle length = cycle_ - loop_cycle_;
            cycle_ += (bus_.deadline - cycle_) / length * length;
        }
        loop_start_ = pc_;
        loop_registers_ = registers;
        loop_cycle_ = cycle_;
    }
    void forget_loop() { loop_start_ = -1; }

    bool zero() const { return (result_ & 0xFF) == 0; }
    bool negative() const { return (result_ & 0x8080) != 0; }
    uint8_t set_result(uint8_t value) { return result_ = value; }

    uint8_t status() const {
        return carry_ | zero() << 1 | modes_ | 0x20 | overflow_ << 6 | negative() << 7;
    }
    void set_status(uint8_t status) {
        carry_ = (status & 1) != 0;
        modes_ = status & (kIrqMask | kDecimal);
        overflow_ = (status & 0x40) != 0;
        result_ = (status & 0x80) << 8 | (~status & 2);
    }

    Bus& bus_;
    CpuState& state_;
    Cycle cycle_;
    int64_t pc_;  // wide, because a narrow spill that is reloaded wide stalls the host
    uint8_t a_;
    uint8_t x_;
    uint8_t y_;
    uint8_t s_;
    uint8_t data_;
    uint16_t result_ = 0;  // Z and N come from this; bit 15 lets N be set along with Z
    bool carry_ = false;
    bool overflow_ = false;
    uint8_t modes_ = 0;  // the I and D flags

private:
    int64_t loop_start_ = -1;
    uint64_t loop_registers_ = 0;
    Cycle loop_cycle_ = 0;
};

}  // namespace ringside
