#include "combat/attack_watch.h"

#include <utility>

namespace ringside::combat {

AttackWatch::AttackWatch(const scripts::ProfilePointer& profile) : Tracer(profile) {
    // The other tiers would only cost time.
    const scripts::Combat& combat = *profile->combat;
    clear_traps();
    for (const size_t tier : {combat.tier, combat.started_by}) {
        for (const scripts::Hook& hook : profile->tiers[tier].hooks)
            set_trap(Trap::Execute, hook.address);
    }
    for (const scripts::StartHook& start : profile->tiers[combat.tier].starts) {
        set_trap(Trap::Execute, start.hook.address);
    }

    on_fetch = [this](const Console&, const scripts::Fetch& fetch,
                      const scripts::Instruction& instruction) { note(fetch, instruction); };
    on_start = [this, tier = combat.tier](const Console&, const scripts::ScriptStart& start) {
        if (start.tier == tier) started = start.id;
    };
}

void AttackWatch::forget() {
    blows.clear();
    started.reset();
    has_drawn_luck = has_chooser_run = false;
    previous_.reset();
}

void AttackWatch::note(const scripts::Fetch& fetch, const scripts::Instruction& instruction) {
    const scripts::Combat& combat = *profile().combat;
    has_chooser_run |= fetch.tier == combat.started_by;
    if (fetch.tier != combat.tier || !instruction.opcode) return;
    const scripts::Opcode& opcode = *instruction.opcode;
    const bool is_repeat = std::exchange(previous_, fetch.position) == fetch.position;
    if (opcode.name == combat.blow && !(opcode.repeats && is_repeat)) blows.push_back(fetch.frame);
    has_drawn_luck |= opcode.is_random();
}

}  // namespace ringside::combat
