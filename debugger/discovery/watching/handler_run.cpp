#include "discovery/watching/handler_run.h"

#include <algorithm>
#include <utility>

#include "discovery/watching/data_flow.h"

namespace ringside::discovery {
namespace {

constexpr uint64_t kLongestHandler = 12'000;  // cycles
constexpr uint64_t kPuttingAway = 1'500;  // after the handler, for its caller to save the position
constexpr uint64_t kCyclesPerFrame = 29'781;
constexpr int kWidestGap = 12;  // of operands that are passed over unread
constexpr int kLongestExtent = 600;
constexpr size_t kMaxNotes = 96;
constexpr size_t kInterpreterStrength = 4;

void plant(Console& console, uint16_t address, const std::vector<uint8_t>& bytes) {
    if (bytes.empty()) return;
    std::vector<Cheat> cheats = console.cheats();
    for (const uint8_t byte : bytes) {
        if (const auto offset = console.prg_offset(address)) {
            cheats.push_back({address, byte, console.rom()->prg[*offset]});
        } else {
            console.poke(Space::Cpu, address, byte);
        }
        ++address;
    }
    console.set_cheats(std::move(cheats));
}

}  // namespace

// A byte's origin is its place in the instruction, from 1.
class HandlerRunner::Watcher : public DataFlow {
public:
    Watcher(const std::vector<FetchLoop>& loops, const std::vector<bool>& is_code)
        : DataFlow(2 * kLongestHandler), loops_(loops), is_code_(is_code) {
        for (const FetchLoop& loop : loops) {
            cells_by_loop_.push_back(likely_position_cells(loop));
            for (const FetchSite& site : loop.sites) {
                set_trap(Trap::Execute, site.read.address);
                is_fetch_[site.read.address] = true;
            }
        }
    }

    HandlerRun run(Console console, size_t loop, const Experiment& experiment) {
        const uint16_t pc = console.registers().pc;
        const FetchSite& site = *loops_[loop].site_reached(console, pc);
        plant(console, site.address_read(console), experiment.bytes);
        run_ = {};
        run_.fetched = Fetched::at(console, loops_[loop], site);
        run_.last_byte = run_.fetched.opcode();
        now_ = {.loop = &loops_[loop],
                .experiment = &experiment,
                .start = console.cycle(),
                .deadline = console.cycle() + kLongestHandler,
                .stack_level = console.registers().s + site.stack_depth};
        forget_everything();
        set_trap_everywhere(Trap::Execute);
        on_execute(console, pc);
        go_on(console);
        run_.is_next_at_once = run_.next.has_value();
        for (const PositionCells& cells : cells_by_loop_[loop]) {
            run_.positions.push_back(cells.value(console));
        }
        set_trap_everywhere(Trap::Execute, false);
        now_.is_in_handler = now_.reads_operands = false;
        now_.deadline += experiment.frames * kCyclesPerFrame;
        go_on(console);
        return std::move(run_);
    }

    void on_interrupt(const Console& console, Interrupt interrupt) override {
        DataFlow::on_interrupt(console, interrupt);
        if (!now_.interrupt_level) now_.interrupt_level = console.registers().s + 3;
    }

private:
    struct State {
        const FetchLoop* loop = nullptr;
        const Experiment* experiment = nullptr;
        uint64_t start = 0;
        uint64_t deadline = 0;
        int stack_level = 0;
        std::optional<int> interrupt_level{};
        int fetches = 0;
        bool is_in_handler = true;
        bool reads_operands = true;
        // A branch on the result is a test for a carry, or a jump that is always taken.
        bool has_just_counted_up = false;

        std::vector<uint16_t> open_branches{};
        uint8_t flag_to_reverse = 0;
    };

    void go_on(Console& console) {
        while (!run_.next && !run_.has_crashed && console.cycle() < now_.deadline) {
            console.run_frame({.observer = this, .until_cycle = now_.deadline});
            Registers registers = console.registers();
            registers.p ^= std::exchange(now_.flag_to_reverse, 0);
            console.set_registers(registers);
        }
    }

    void note_use(const Shadow& value) {
        run_.used = std::max<int>(run_.used, std::min<int>(value.origin, run_.extent));
    }
    bool is_noting() const { return now_.is_in_handler && !now_.interrupt_level; }

    bool on_step(const Console& console) override {
        const Registers& registers = step().registers;
        if (now_.interrupt_level && registers.s >= now_.interrupt_level)
            now_.interrupt_level.reset();
        if (is_noting() && registers.s > now_.stack_level + 1) {
            now_.is_in_handler = false;
            now_.deadline = step().cycle + kPuttingAway;
            stop();
        }
        note_flags();
        if (is_fetch_[registers.pc] && step().cycle != now_.start) note_fetch(console);
        if (!step().operation->is_usual) {
            const auto offset = console.prg_offset(registers.pc);
            run_.has_crashed = !offset || !is_code_[*offset];
        }
        if (!run_.next && !run_.has_crashed) return true;
        stop();
        return false;
    }

    void note_flags() {
        using enum Operation::Kind;
        constexpr uint8_t kIny = 0xC8;
        const Operation::Kind kind = step().operation->kind;
        if (kind == Branch || kind == Store) return;
        now_.has_just_counted_up = kind == Count && (step().code >= 0xE0 || step().code == kIny);
    }

    void note_fetch(const Console& console) {
        for (const FetchLoop& loop : loops_) {
            const FetchSite* site = loop.site_reached(console, step().registers.pc);
            if (!site) continue;
            const uint16_t address = site->address_read(console);
            if (&loop != now_.loop) {
                // A subroutine of the handler reads operands, whatever else it does.
                const bool is_called = step().registers.s + site->stack_depth < now_.stack_level;
                if (offset_of(address).value_or(0) != 0 && !is_called) note_other_reader(loop);
            } else if (loop.instance.value(console) != run_.fetched.instance) {
                now_.is_in_handler = now_.reads_operands = false;
            } else if (++now_.fetches == now_.experiment->fetches) {
                run_.next = address;
            }
        }
    }

    // A simple loop that never begins a turn reads a list that is an operand.
    void note_other_reader(const FetchLoop& other) {
        if (other.strength < kInterpreterStrength && other.first_reads == 0) return;
        run_.hands_over = true;
        now_.is_in_handler = now_.reads_operands = false;
    }

    std::optional<int> offset_of(uint16_t address) const {
        const int offset = address - run_.fetched.place.address;
        const bool is_near =
            offset >= 0 && offset < std::min(run_.extent + kWidestGap, kLongestExtent);
        return is_near && now_.reads_operands ? std::optional(offset) : std::nullopt;
    }

    Shadow on_indexed_read(const Console& console, const IndexedRead& read) override {
        const auto offset = offset_of(read.address);
        note_use(read.index);
        // A table may lie just behind a script, but is not read through the script's pointer.
        const bool is_table = read.pointer == kNoCell && now_.loop->sites[0].has_pointer;
        if (offset && !is_table && !now_.interrupt_level) {
            if (*offset == run_.unbroken && *offset == run_.extent) ++run_.unbroken;
            if (*offset >= run_.extent) {
                run_.extent = *offset + 1;
                run_.last_byte = console.peek(read.address);
            }
            return given_origin(read.value, *offset + 1);
        }
        if (!read.offset) return read.value;
        const Shadow& index = read.index.origin != 0 ? read.index : read.low;
        return index.origin != 0 ? looked_up(read.value, index) : read.value;
    }

    void on_branch(const Console& console, const Shadow& flag, bool is_taken) override {
        if (now_.interrupt_level || !now_.reads_operands) return;
        note_use(flag);
        const uint16_t pc = step().registers.pc;
        if (flag.origin == 1 && !flag.varies) {
            const int distance = is_taken ? static_cast<int8_t>(console.peek(pc + 1)) : 0;
            // A subroutine that tests what a table says of the opcode is part of one handler.
            const bool is_detail = flag.is_looked_up && step().registers.s < now_.stack_level - 1;
            if (is_detail || run_.decisions.size() == kMaxNotes) return;
            run_.decisions.push_back({pc, place_of(console, pc + 2 + distance)});
        } else if (now_.is_in_handler && !now_.has_just_counted_up &&
                   (flag.varies || flag.origin != 0) &&
                   std::ranges::count(now_.open_branches, pc) == 0) {
            now_.open_branches.push_back(pc);
            if (run_.open_branches++ != now_.experiment->reversed_branch) return;
            now_.flag_to_reverse = flag_of(step().code);
            stop();
        }
    }

    void on_computed_jump(const Console& console, const Shadow& low, const Shadow& high,
                          uint16_t target) override {
        note_use(high);
        const bool is_by_opcode = low.origin == 1;
        // After a search of a table, the place in it is a count and no longer the opcode.
        const bool is_after_search =
            low.origin == 0 && !low.varies && is_noting() && has_searched();
        if ((!is_by_opcode && !is_after_search) || run_.jumps.size() == kMaxNotes) return;
        HandlerRun::Jump& jump = run_.jumps.emplace_back();
        jump.target = place_of(console, target);
        if (is_by_opcode && low.is_looked_up && low.source != kNoSource) {
            jump.entry = {low.source, high.source, low.source_index};
        }
    }

    bool has_searched() const { return !run_.decisions.empty() && run_.jumps.empty(); }

    void on_store(uint16_t address, const Shadow& value, const IndexedRead& where) override {
        note_use(value);
        if (!is_noting() || run_.writes.size() == kMaxNotes) return;
        HandlerRun::Write write{.address = address};
        if (value.origin != 0) write.value_from = value.origin - 1;
        const Shadow& chooser = where.low.origin != 0 ? where.low : where.index;
        if (chooser.origin > 1 && !chooser.is_looked_up) write.address_from = chooser.origin - 1;
        write.is_placed = chooser.origin > 1;
        write.has_word_address = write.address_from && where.high.origin == chooser.origin + 1;
        run_.writes.push_back(write);
    }

    const std::vector<FetchLoop>& loops_;
    const std::vector<bool>& is_code_;
    std::vector<std::vector<PositionCells>> cells_by_loop_;
    std::bitset<0x10000> is_fetch_;
    State now_;
    HandlerRun run_;
};

Fetched Fetched::at(const Console& console, const FetchLoop& loop, const FetchSite& site) {
    Fetched fetched{place_of(console, site.address_read(console)),
                    place_of(console, site.base(console)), loop.instance.value(console)};
    for (size_t i = 0; i < kBytesKept; ++i)
        fetched.bytes[i] = console.peek(fetched.place.address + i);
    return fetched;
}

std::vector<PositionCells> likely_position_cells(const FetchLoop& loop) {
    return loop.clues.cells.ranked(48);
}

HandlerRunner::HandlerRunner(const std::vector<FetchLoop>& loops, const std::vector<bool>& is_code)
    : watcher_(std::make_unique<Watcher>(loops, is_code)) {}

HandlerRunner::~HandlerRunner() = default;

HandlerRun HandlerRunner::run(const Console& console, size_t loop, const Experiment& experiment) {
    return watcher_->run(console, loop, experiment);
}

}  // namespace ringside::discovery
