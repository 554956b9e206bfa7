#include "scripts/listing/instruction.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "formats/opcodes_6502.h"
#include "ringside/console.h"
#include "scripts/profile/bits.h"

namespace ringside::scripts {
namespace {

const Opcode* opcode_at(const Tier& tier, Position position, const BankView& memory, uint8_t set) {
    std::array<uint8_t, Opcode::kMaxCodeSize> code{};
    size_t size = 0;
    for (; size < code.size(); ++size) {
        const auto byte = memory.read(position + size);
        if (!byte) break;
        code[size] = *byte;
    }
    return tier.match({code.data(), size}, set);
}

// Reads the operands of one instruction whose opcode is known.
class OperandDecoder {
public:
    OperandDecoder(const Profile& profile, const BankView& memory, Instruction& instruction)
        : profile_(profile), layout_(profile.layout), memory_(memory), instruction_(instruction) {}

    // False if the bytes run out.
    bool decode() {
        const Opcode& opcode = *instruction_.opcode;
        if (opcode.is_letters()) {
            take_letters();
            return true;
        }
        code_ = take_number(opcode.code_size, true);
        for (size_t i = 0; i < opcode.operands.size(); ++i) {
            if (opcode.operands[i].terminator) {
                take_until_terminator(i);
                continue;
            }
            const int64_t count = take_count(opcode.operands[i]);
            for (int64_t k = 0; k < count && is_whole_; ++k) take_value(i);
        }
        resolve_targets();
        return is_whole_;
    }

private:
    static constexpr size_t kLongestInstruction = 0x4000;
    static constexpr size_t kMostLetters = 256;

    uint8_t take_byte() {
        const auto byte = memory_.read(instruction_.end());
        is_whole_ = is_whole_ && byte && instruction_.bytes.size() < kLongestInstruction;
        instruction_.bytes.push_back(byte.value_or(0));
        return instruction_.bytes.back();
    }

    uint64_t take_number(size_t size, bool big_endian) {
        uint64_t number = 0;
        for (size_t i = 0; i < size; ++i) {
            number |= uint64_t{take_byte()} << 8 * (big_endian ? size - 1 - i : i);
        }
        return number;
    }

    int64_t take(const ValueType& type) {
        return type.value(take_number(type.size, type.big_endian), 8 * type.size);
    }

    void take_letters() {
        const Tier& tier = profile_.tiers[instruction_.tier];
        std::vector<uint8_t>& bytes = instruction_.bytes;
        do {
            take_byte();
        } while (bytes.size() < kMostLetters && opcode_at(tier, instruction_.end(), memory_,
                                                          instruction_.set) == instruction_.opcode);
        instruction_.values.push_back({.text = {bytes.begin(), bytes.end()}});
    }

    void take_until_terminator(size_t index) {
        const Operand& operand = instruction_.opcode->operands[index];
        std::vector<Value>& values = instruction_.values;
        while (is_whole_) {
            take_value(index);
            if (values.back().number == operand.terminator) return values.pop_back();
            // The operand of a 6502 instruction may have the terminator's value.
            const size_t size =
                operand.type->is_6502 ? formats::size_6502(instruction_.bytes.back()) : 1;
            for (size_t i = 1; i < size; ++i) take_value(index);
        }
    }

    int64_t ask(const Expression& rule) const {
        const Position position = instruction_.position;
        const BankView own = memory_.with_bank(layout_.bank(position));
        return rule.evaluate({.memory = &own, .variables = variables_of(profile_, instruction_)});
    }

    int64_t take_count(const Operand& operand) {
        if (operand.count_bits != 0) return gather_bits(code_, operand.count_bits);
        const int64_t count = operand.count_prefix ? take(*operand.count_prefix)
                              : operand.count_rule ? ask(operand.count_rule)
                                                   : static_cast<int64_t>(operand.count);
        is_whole_ = is_whole_ && count >= 0;
        return count;
    }

    std::string take_text(const ValueType& type) {
        std::string text;
        if (type.size == 0) {
            for (uint8_t byte = 0; (byte = take_byte()) != type.terminator && is_whole_;)
                text += byte;
            return text;
        }
        for (int i = 0; i < type.size; ++i) text += take_byte();
        text.erase(text.find_last_not_of(static_cast<char>(type.terminator)) + 1);
        return text;
    }

    void take_value(size_t index) {
        const Operand& operand = instruction_.opcode->operands[index];
        const ValueType& type = *operand.type;
        Value value{.operand = index, .offset = operand.bits != 0 ? 0 : instruction_.bytes.size()};
        if (type.kind == ValueType::Kind::Text) {
            value.text = take_text(type);
        } else if (operand.bits != 0) {
            value.number =
                type.value(gather_bits(code_, operand.bits), std::popcount(operand.bits));
        } else {
            value.number = take(type);
        }
        instruction_.values.push_back(std::move(value));
    }

    void resolve_targets() {
        int64_t base = layout_.address(instruction_.base);
        const int64_t end = layout_.address(instruction_.position) + instruction_.bytes.size();
        for (Value& value : instruction_.values) {
            switch (instruction_.opcode->operands[value.operand].type->kind) {
                case ValueType::Kind::Label: base = value.number; break;
                case ValueType::Kind::Index: value.number += base; break;
                case ValueType::Kind::Relative: value.number += end; break;
                default: break;
            }
        }
    }

    const Profile& profile_;
    const Layout& layout_;
    const BankView& memory_;
    Instruction& instruction_;
    uint64_t code_ = 0;
    bool is_whole_ = true;
};

}  // namespace

std::string Instruction::name() const {
    return opcode ? opcode->name : fmt::format("unknown_{:02X}", bytes.empty() ? 0 : bytes[0]);
}

bool Instruction::uses_base() const {
    for (size_t i = 0; opcode && i < opcode->operands.size(); ++i) {
        const ValueType::Kind kind = opcode->operands[i].type->kind;
        if (kind == ValueType::Kind::Label) return false;
        if (kind == ValueType::Kind::Index) return true;
    }
    return false;
}

Position BankView::position(uint32_t address) const {
    const bool asks_console = console_ && layout_.is_guessed && address <= 0xFFFF;
    return asks_console ? Position::of(*console_, static_cast<uint16_t>(address))
                        : layout_.position(bank_, address);
}

std::optional<uint8_t> BankView::read(Position position) const {
    if (position.in_ram && console_) return console_->peek(static_cast<uint16_t>(position.value));
    const auto offset = layout_.stored_at(position);
    if (!offset || *offset >= rom_.prg.size()) return std::nullopt;
    return rom_.prg[*offset];
}

Instruction decode(const Profile& profile, size_t tier, Position position, Position base,
                   const BankView& memory, uint8_t set) {
    Instruction instruction;
    instruction.set = set;
    instruction.tier = tier;
    instruction.position = position;
    instruction.base = base;
    instruction.opcode = opcode_at(profile.tiers[tier], position, memory, set);
    if (!instruction.opcode || !OperandDecoder(profile, memory, instruction).decode()) {
        instruction.opcode = nullptr;
        instruction.values.clear();
        instruction.bytes.assign(1, memory.read(position).value_or(0));
        return instruction;
    }
    const std::optional<uint8_t> chain = profile.tiers[tier].chain_byte;
    if (chain && instruction.opcode->chains && memory.read(instruction.end()) == chain) {
        instruction.bytes.push_back(*chain);
        instruction.is_chained = true;
    }
    return instruction;
}

std::vector<int64_t> variables_of(const Profile& profile, const Instruction& instruction,
                                  std::span<const int64_t> shared) {
    const size_t first = profile.first_operand_slot();
    std::vector<int64_t> variables(shared.begin(), shared.end());
    variables.resize(first + (instruction.opcode ? instruction.opcode->operands.size() : 0));
    // Backwards, so that a list is left with its first value.
    std::for_each(instruction.values.rbegin(), instruction.values.rend(),
                  [&](const auto& value) { variables[first + value.operand] = value.number; });
    return variables;
}

int count_left_after(const Profile& profile, const Instruction& instruction, int count_left) {
    constexpr int64_t kLongestCall = 4096;
    const auto ask = [&](const Expression& rule) {
        const int64_t count = rule.evaluate({.variables = variables_of(profile, instruction)});
        return static_cast<int>(std::clamp<int64_t>(count, 0, kLongestCall));
    };
    const Opcode* opcode = instruction.opcode;
    if (!opcode || opcode->flow == Flow::End) return 0;
    if (opcode->returns_after) return ask(opcode->returns_after);
    return count_left == 0 ? 0 : std::max(0, count_left - ask(opcode->counts));
}

std::optional<int> pick(const Profile& profile, const Instruction& instruction,
                        const Console& console, size_t instance) {
    if (!instruction.opcode || !instruction.opcode->pick) return std::nullopt;
    std::vector<int64_t> variables = variables_of(profile, instruction);
    variables[kRandomSlot] = profile.randomness.value.evaluate(console);
    variables[kInstanceSlot] = static_cast<int64_t>(instance);
    return static_cast<int>(
        instruction.opcode->pick.evaluate({.console = &console, .variables = variables}));
}

std::vector<uint32_t> pick_counts(const Profile& profile, const Instruction& instruction) {
    if (!instruction.opcode || !instruction.opcode->is_random()) return {};
    std::vector<uint32_t> counts(instruction.values.size() + 1);
    std::vector<int64_t> variables = variables_of(profile, instruction);
    for (int64_t& random = variables[kRandomSlot]; random < profile.randomness.range; ++random) {
        const auto picked =
            static_cast<uint64_t>(instruction.opcode->pick.evaluate({.variables = variables}));
        if (picked < counts.size()) ++counts[picked];
    }
    return counts;
}

}  // namespace ringside::scripts
