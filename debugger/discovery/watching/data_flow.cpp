#include "discovery/watching/data_flow.h"

#include <utility>

namespace ringside::discovery {
namespace {

constexpr uint16_t kRomStart = 0x8000;

constexpr Shadow kVarying{.varies = true};

uint16_t unmirrored(uint16_t address) { return address < 0x2000 ? address & 0x7FF : address; }
bool is_register(uint16_t address) { return address >= 0x2000 && address < 0x5000; }

uint16_t word_at(const Console& console, uint16_t low, uint16_t high) {
    return console.peek(low) | console.peek(high) << 8;
}

// A sum keeps the later origin, and the history of the part that is a variable.
Shadow combined(const Shadow& a, const Shadow& b) {
    const bool keeps_b = a.home == kNoCell && (b.home != kNoCell || a.source == kNoSource);
    Shadow result = keeps_b ? b : a;
    const Shadow& later = b.origin > a.origin ? b : a;
    result.origin = later.origin;
    result.is_looked_up = later.is_looked_up;
    result.varies = a.varies || b.varies;
    return result;
}

}  // namespace

DataFlow::DataFlow(uint64_t settling_cycles)
    : settling_cycles_(settling_cycles), cells_(kRomStart) {
    set_trap_everywhere(Trap::Execute);
    forget_everything();
}

void DataFlow::forget_everything() {
    for (const uint16_t address : used_cells_) cells_[address] = {};
    used_cells_.clear();
    held_.fill(kVarying);
    sign_ = carry_ = overflow_ = kVarying;
}

std::vector<bool> DataFlow::variables() const {
    std::vector<bool> are_variables;
    are_variables.reserve(cells_.size());
    for (const Cell& cell : cells_) are_variables.push_back(cell.settled_loads > cell.stores / 8);
    return are_variables;
}

Shadow DataFlow::given_origin(Shadow value, uint32_t origin) {
    value.origin = origin;
    value.varies = value.is_looked_up = false;
    return value;
}

Shadow DataFlow::looked_up(Shadow value, const Shadow& index) {
    value.origin = index.origin;
    value.varies = index.varies;
    value.is_looked_up = true;
    return value;
}

uint8_t DataFlow::flag_of(uint8_t branch) {
    constexpr uint8_t kFlagsByBranch[] = {0x80, 0x40, 0x01, 0x02};
    return kFlagsByBranch[branch >> 6];
}

void DataFlow::on_execute(const Console& console, uint16_t address) {
    const uint8_t code = console.peek(address);
    step_ = {console.registers(), console.cycle(), &operations_[code], code};
    if (on_step(console)) follow(console);
}

void DataFlow::on_interrupt(const Console& console, Interrupt /*interrupt*/) {
    step_.registers = console.registers();
    store(stack(1), sign_);
    store(stack(2), {});
    store(stack(3), {});
}

Shadow DataFlow::load(uint16_t address) {
    if (address >= kRomStart) return {};
    if (is_register(address)) return kVarying;
    Cell& cell = cells_[unmirrored(address)];
    if (step_.cycle < cell.settles_at) return cell.shadow;
    ++cell.settled_loads;
    return {0, cell.shadow.source, unmirrored(address), cell.shadow.source_index, true};
}

void DataFlow::store(uint16_t address, const Shadow& value) {
    if (address >= kRomStart) return;
    Cell& cell = cells_[unmirrored(address)];
    if (cell.settles_at == 0) used_cells_.push_back(unmirrored(address));
    cell.shadow = value;
    cell.settles_at = step_.cycle + settling_cycles_;
    ++cell.stores;
}

IndexedRead DataFlow::locate(const Console& console) {
    using enum formats::Mode6502;
    const Registers& now = step_.registers;
    const AddressMode mode = step_.operation->mode;
    IndexedRead read{.address = console.peek(now.pc + 1)};
    if (step_.operation->size == 3) read.address |= console.peek(now.pc + 2) << 8;
    if (mode == ZeroPage || (mode == Absolute && now.pc >= kRomStart)) return read;

    if (mode == IndirectX || mode == IndirectY) {
        read.pointer = (read.address + (mode == IndirectX ? now.x : 0)) & 0xFF;
        read.address = word_at(console, read.pointer, (read.pointer + 1) & 0xFF);
    } else if (now.pc < kRomStart && read.address >= kRomStart) {
        read.pointer = now.pc + 1;  // code in RAM may keep a pointer in its own operand
    }
    if (read.pointer != kNoCell) read.low = load(read.pointer), read.high = load(read.pointer + 1);
    if (mode == IndirectX || mode == Absolute) return read;

    const bool is_by_x = mode == ZeroPageX || mode == AbsoluteX;
    read.index = held_[is_by_x ? Operation::X : Operation::Y];
    read.value.source_index = is_by_x ? now.x : now.y;
    read.address += read.value.source_index;
    if (mode == ZeroPageX || mode == ZeroPageY) read.address &= 0xFF;
    return read;
}

Shadow DataFlow::operand(const Console& console) {
    const AddressMode mode = step_.operation->mode;
    if (mode == AddressMode::Immediate) return load(step_.registers.pc + 1);
    if (mode == AddressMode::ZeroPage) return load(console.peek(step_.registers.pc + 1));
    IndexedRead read = locate(console);
    if (read.address >= 0x6000) read.offset = console.prg_offset(read.address);
    if (read.offset) {
        read.value.source = *read.offset;
        read.value.varies = read.index.varies || read.low.varies;
    } else {
        read.value = load(read.address);
        read.is_temporary = read.value.home != unmirrored(read.address);
    }
    const bool is_indexed =
        read.pointer != kNoCell || (read.offset && mode != AddressMode::Absolute);
    return is_indexed ? on_indexed_read(console, read) : read.value;
}

void DataFlow::follow(const Console& console) {
    using enum Operation::Kind;
    const Operation& operation = *step_.operation;
    Shadow& a = held_[Operation::A];
    switch (operation.kind) {
        case Other: break;
        case Load: set(operation.subject, operand(console)); break;
        case LoadBoth: set(Operation::X, a = operand(console)); break;
        case Transfer: set(operation.subject, held_[operation.from]); break;
        case Logic: set(Operation::A, combined(a, operand(console))); break;
        case Arithmetic:
            set(Operation::A, overflow_ = carry_ = combined(a, operand(console)));
            break;
        case Compare: {
            // When a byte is sought in a table, it is the byte that decides.
            const Shadow& subject = held_[operation.subject];
            sign_ = combined(subject, operand(console));
            if (subject.origin != 0) sign_.origin = subject.origin;
            carry_ = sign_;
            break;
        }
        case TestBits:
            overflow_ = operand(console);
            sign_ = overflow_.origin != 0 ? overflow_ : combined(a, overflow_);
            break;
        case Store: {
            const IndexedRead where = locate(console);
            on_store(unmirrored(where.address), held_[operation.subject], where);
            store(where.address, held_[operation.subject]);
            break;
        }
        case Shift:
        case Count: modify(console); break;
        case SetCarry: carry_ = {}; break;
        case Push: store(stack(0), a); break;
        case Pull: set(Operation::A, load(stack(1))); break;
        case PushFlags: store(stack(0), sign_); break;
        case PullFlags: sign_ = carry_ = overflow_ = load(stack(1)); break;
        default: transfer_control(console); break;
    }
}

void DataFlow::modify(const Console& console) {
    const Operation& operation = *step_.operation;
    const bool is_in_memory = operation.subject == Operation::Memory;
    const IndexedRead where = is_in_memory ? locate(console) : IndexedRead{};
    Shadow value = is_in_memory ? load(where.address) : held_[operation.subject];
    if (operation.kind == Operation::Kind::Shift) {
        const bool rotates = (step_.code & 0x20) != 0;
        const Shadow shifted_in = std::exchange(carry_, value);
        if (rotates && value.origin == 0 && shifted_in.origin != 0) {
            value = combined(value, shifted_in);
        }
    }
    if (!is_in_memory) return set(operation.subject, value);
    on_store(unmirrored(where.address), value, where);
    store(where.address, sign_ = value);
}

void DataFlow::transfer_control(const Console& console) {
    const Operation& operation = *step_.operation;
    const uint16_t pc = step_.registers.pc;
    if (operation.kind == Operation::Kind::Branch) {
        const uint8_t flag = flag_of(step_.code);
        const bool is_taken = ((step_.registers.p & flag) != 0) == ((step_.code & 0x20) != 0);
        return on_branch(console, flag == 1 ? carry_ : flag == 0x40 ? overflow_ : sign_, is_taken);
    }
    if (operation.kind == Operation::Kind::Return) {
        const Shadow low = load(stack(1));
        if (low.origin == 0 && low.source == kNoSource) return;
        return on_computed_jump(console, low, load(stack(2)),
                                word_at(console, stack(1), stack(2)) + 1);
    }
    if (operation.mode == AddressMode::Indirect) {
        const uint16_t pointer = word_at(console, pc + 1, pc + 2);
        on_computed_jump(console, load(pointer), load(pointer + 1),
                         word_at(console, pointer, pointer + 1));
    } else if (const Shadow low = load(pc + 1); low.origin != 0) {
        on_computed_jump(console, low, load(pc + 2), word_at(console, pc + 1, pc + 2));
    }
    if (operation.kind == Operation::Kind::Call) store(stack(0), {}), store(stack(-1), {});
}

}  // namespace ringside::discovery
