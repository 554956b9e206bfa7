#include "scripts/profile/tier.h"

#include "scripts/profile/bits.h"
#include "text/text.h"

namespace ringside::scripts {

bool Opcode::matches(uint64_t code) const {
    if ((code & mask) != pattern) return false;
    const uint64_t rest = gather_bits(code, ~mask & low_bits(8 * code_size));
    return lowest <= rest && rest <= highest;
}

const Opcode* Tier::match(std::span<const uint8_t> bytes) const {
    for (const Opcode& opcode : opcodes) {
        if (opcode.code_size > bytes.size()) continue;
        uint64_t code = 0;
        for (size_t i = 0; i < opcode.code_size; ++i) code = code << 8 | bytes[i];
        if (opcode.matches(code)) return &opcode;
    }
    return nullptr;
}

const Opcode* Tier::find_opcode(std::string_view mnemonic) const {
    for (const Opcode& opcode : opcodes) {
        if (equal_ignoring_case(opcode.mnemonic, mnemonic)) return &opcode;
    }
    return nullptr;
}

}  // namespace ringside::scripts
