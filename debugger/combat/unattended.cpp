#include "combat/unattended.h"

#include "combat/attacks.h"

namespace ringside::combat {

bool keep_standing(search::Future& future, const scripts::ProfilePointer& profile) {
    if (!profile->combat || profile->combat->evade.empty()) return false;
    future.before_frame = [profile](Console& console) {
        apply_settings(profile->combat->evade, console);
        return static_cast<uint8_t>(profile->combat->buttons.evaluate(console));
    };
    return true;
}

}  // namespace ringside::combat
