#include <algorithm>

#include "ringside/console.h"
#include "scripts/listing/contents.h"

namespace ringside::scripts {

SceneScope::SceneScope(const Profile& profile, const Rom& rom, std::optional<size_t> scene,
                       const Console* console)
    : profile_(profile),
      rom_(rom),
      scene_(scene),
      console_(console),
      variables_(profile.first_operand_slot()) {
    if (!scene) return;
    const Scene& description = profile.scenes[*scene];
    variables_[kSceneNumberSlot] = description.numbers.front();
    // The bank may itself be one of the values, so it is asked afresh for each.
    for (size_t i = 0; i < description.values.size(); ++i) {
        variables_[kFirstSceneSlot + i] = evaluate(description.values[i], data_bank());
    }
}

int64_t SceneScope::evaluate(const Expression& expression, uint32_t bank) const {
    const BankView memory = view(bank);
    return expression.evaluate({.memory = &memory, .variables = variables_});
}

uint32_t SceneScope::data_bank() const {
    return static_cast<uint32_t>(evaluate(profile_.scene_bank, 0));
}

uint32_t SceneScope::tier_bank(size_t tier, uint32_t otherwise) const {
    const Expression& bank = profile_.tiers[tier].bank;
    return bank ? static_cast<uint32_t>(evaluate(bank, data_bank())) : otherwise;
}

Position SceneScope::target_of(const Instruction& instruction, const Value& value) const {
    const Opcode& opcode = *instruction.opcode;
    uint32_t bank = bank_of(instruction.tier, instruction.position);
    if (opcode.target_bank) {
        const BankView memory = view(bank);
        bank = static_cast<uint32_t>(opcode.target_bank.evaluate(
            {.memory = &memory, .variables = variables_of(profile_, instruction, variables_)}));
    } else if (const auto tier = opcode.operands[value.operand].type->tier) {
        bank = tier_bank(*tier, bank);
    }
    return view(bank).position(value.number);
}

uint32_t SceneScope::bank_of(size_t tier, Position position) const {
    const Layout& layout = profile_.layout;
    const uint32_t own = layout.bank(position);
    const bool is_fixed = std::count(layout.fixed_banks.begin(), layout.fixed_banks.end(), own) > 0;
    if (!position.in_ram && !is_fixed) return own;
    return tier_bank(tier, console_ ? layout.bank(Position::of(*console_, layout.window)) : 0);
}

}  // namespace ringside::scripts
