#include "scripts/assembler/encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "scripts/profile/bits.h"

namespace ringside::scripts::assembly {
namespace {

// "0 to 60 in steps of 4"
std::string range_of(const ValueType& type, int width) {
    const uint64_t sign = type.is_signed ? uint64_t{1} << (width - 1) : 0;
    const int64_t first = type.value(sign, width);
    const int64_t last = type.value(low_bits(width) ^ sign, width);
    const int64_t step = std::abs(type.scale);
    return fmt::format("{} to {}{}", type.number_text(std::min(first, last)),
                       type.number_text(std::max(first, last)),
                       step == 1 ? "" : fmt::format(" in steps of {}", step));
}

class Encoder {
public:
    Encoder(const Profile& profile, const Instruction& instruction)
        : tier_(profile.tiers[instruction.tier]),
          instruction_(instruction),
          opcode_(*instruction.opcode),
          code_(opcode_.pattern),
          base_(profile.layout.address(instruction.base)),
          end_(profile.layout.address(instruction.position) +
               encoded_size(opcode_, instruction.values, instruction.is_chained) -
               instruction.is_chained),
          bytes_(opcode_.code_size) {}

    std::vector<uint8_t> encode() {
        const std::vector<Value>& values = instruction_.values;
        if (opcode_.is_letters()) return letters(values.front().text);
        size_t next = 0;
        for (size_t i = 0; i < opcode_.operands.size(); ++i) {
            const Operand& operand = opcode_.operands[i];
            if (operand.count_prefix || operand.count_bits != 0) {
                put_count(operand, std::ranges::count(values, i, &Value::operand));
            }
            for (; next < values.size() && values[next].operand == i; ++next) put_value(next);
            if (operand.terminator) {
                const ValueType& type = *operand.type;
                put_number(type, type.stored(*operand.terminator, 8 * type.size).value_or(0));
            }
        }
        for (size_t i = 0; i < opcode_.code_size; ++i) {
            bytes_[i] = static_cast<uint8_t>(code_ >> 8 * (opcode_.code_size - 1 - i));
        }
        if (const Opcode* decoded = tier_.match(bytes_, opcode_.set); decoded != &opcode_) {
            throw BadValue({}, fmt::format("{} cannot take these values: its code would be {}",
                                           opcode_.mnemonic,
                                           decoded ? "that of " + decoded->mnemonic
                                                   : std::string("out of its range")));
        }
        if (instruction_.is_chained) bytes_.push_back(*tier_.chain_byte);
        return std::move(bytes_);
    }

private:
    std::vector<uint8_t> letters(const std::string& text) const {
        if (text.empty()) throw BadValue(0, "expected at least one letter");
        for (const uint8_t byte : text) {
            if (tier_.match({&byte, 1}, opcode_.set) == &opcode_) continue;
            throw BadValue(0, fmt::format("the game would not take \\x{:02X} for a letter", byte));
        }
        return {text.begin(), text.end()};
    }

    void put_number(const ValueType& type, uint64_t stored) {
        for (int i = 0; i < type.size; ++i) {
            bytes_.push_back(stored >> 8 * (type.big_endian ? type.size - 1 - i : i));
        }
    }

    void put_count(const Operand& operand, size_t count) {
        ValueType plain;
        const ValueType& type = operand.count_prefix ? *operand.count_prefix : plain;
        const int width = operand.count_prefix ? 8 * type.size : std::popcount(operand.count_bits);
        const auto stored = type.stored(static_cast<int64_t>(count), width);
        if (!stored) {
            throw BadValue({}, fmt::format("expected {} values for {}, not {}",
                                           range_of(type, width), operand.name, count));
        }
        if (operand.count_prefix) put_number(type, *stored);
        code_ |= scatter_bits(*stored, operand.count_bits);
    }

    void put_value(size_t index) {
        const Value& value = instruction_.values[index];
        const Operand& operand = opcode_.operands[value.operand];
        const ValueType& type = *operand.type;
        if (type.kind == ValueType::Kind::Text) return put_text(index, type, value.text);

        const bool is_index = type.kind == ValueType::Kind::Index;
        const bool is_relative = type.kind == ValueType::Kind::Relative;
        const int64_t origin = is_index ? base_ : is_relative ? end_ : 0;
        const auto number = static_cast<int64_t>(static_cast<uint64_t>(value.number) - origin);
        const int width = operand.bits != 0 ? std::popcount(operand.bits) : 8 * type.size;
        const auto stored = type.stored(number, width);
        if (!stored && (is_index || is_relative)) {
            throw BadValue(
                index, fmt::format("the target is {} bytes from {}, but {} reaches only {}", number,
                                   is_index ? "the script's base" : "the next line",
                                   opcode_.mnemonic, range_of(type, width)));
        }
        if (!stored) {
            throw BadValue(index, fmt::format("expected {} for {}, not {}", range_of(type, width),
                                              operand.name, type.number_text(number)));
        }
        if (operand.bits == 0) put_number(type, *stored);
        code_ |= scatter_bits(*stored, operand.bits);
        if (type.kind == ValueType::Kind::Label) base_ = number;
    }

    void put_text(size_t index, const ValueType& type, const std::string& text) {
        const auto size = static_cast<size_t>(type.size);
        if (size == 0 && text.find(static_cast<char>(type.terminator)) != std::string::npos) {
            throw BadValue(index, fmt::format("\\x{:02X} would end this text", type.terminator));
        }
        if (size != 0 && text.size() > size) {
            throw BadValue(index,
                           fmt::format("expected {} bytes at most, not {}", size, text.size()));
        }
        bytes_.insert(bytes_.end(), text.begin(), text.end());
        bytes_.insert(bytes_.end(), size == 0 ? 1 : size - text.size(), type.terminator);
    }

    const Tier& tier_;
    const Instruction& instruction_;
    const Opcode& opcode_;
    uint64_t code_;
    int64_t base_;
    int64_t end_;
    std::vector<uint8_t> bytes_;
};

}  // namespace

size_t encoded_size(const Opcode& opcode, std::span<const Value> values, bool is_chained) {
    if (opcode.is_letters()) return values.front().text.size();
    size_t size = opcode.code_size + is_chained;
    for (const Operand& operand : opcode.operands) {
        if (operand.count_prefix) size += operand.count_prefix->size;
        if (operand.terminator) size += operand.type->size;
    }
    for (const Value& value : values) {
        const Operand& operand = opcode.operands[value.operand];
        if (operand.bits != 0) continue;
        size += operand.type->size == 0 ? value.text.size() + 1 : operand.type->size;
    }
    return size;
}

std::vector<uint8_t> encode(const Profile& profile, const Instruction& instruction) {
    return Encoder(profile, instruction).encode();
}

}  // namespace ringside::scripts::assembly
