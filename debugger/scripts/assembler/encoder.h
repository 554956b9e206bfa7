// The decoder's inverse: from an opcode and its values to bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "scripts/listing/instruction.h"

namespace ringside::scripts::assembly {

struct BadValue : std::runtime_error {
    BadValue(std::optional<size_t> at, const std::string& message)
        : std::runtime_error(message), index(at) {}

    std::optional<size_t> index;  // in Instruction::values; none if they are wrong together
};

size_t encoded_size(const Opcode& opcode, std::span<const Value> values, bool is_chained);
// Ignores `instruction.bytes`. Throws BadValue.
std::vector<uint8_t> encode(const Profile& profile, const Instruction& instruction);

}  // namespace ringside::scripts::assembly
