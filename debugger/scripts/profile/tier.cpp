#include "scripts/profile/tier.h"

#include <algorithm>

#include "scripts/profile/bits.h"
#include "text/text.h"

namespace ringside::scripts {

bool Opcode::matches(uint64_t code) const {
    if ((code & mask) != pattern) return false;
    const uint64_t rest = gather_bits(code, ~mask & low_bits(8 * code_size));
    return lowest <= rest && rest <= highest;
}

bool Opcode::is_called(std::string_view word) const {
    const auto is_it = [&](std::string_view form) {
        return equal_ignoring_case(form, word) ||
               equal_ignoring_case(form.substr(0, form.find('.')), word);
    };
    return is_it(mnemonic) || std::ranges::any_of(notes.aliases, is_it);
}

const Opcode* Tier::match(std::span<const uint8_t> bytes, uint8_t set) const {
    for (const Opcode& opcode : opcodes) {
        if (opcode.set != set || opcode.code_size > bytes.size()) continue;
        uint64_t code = 0;
        for (size_t i = 0; i < opcode.code_size; ++i) code = code << 8 | bytes[i];
        if (opcode.matches(code)) return &opcode;
    }
    return nullptr;
}

const Opcode* Tier::find_opcode(std::string_view mnemonic) const {
    for (const Opcode& opcode : opcodes) {
        if (equal_ignoring_case(opcode.mnemonic, mnemonic) || opcode.notes.has_alias(mnemonic)) {
            return &opcode;
        }
    }
    return nullptr;
}

}  // namespace ringside::scripts
