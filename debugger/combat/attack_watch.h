// Follows the tier that holds the opponent's attacks.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scripts/trace/tracer.h"

namespace ringside::combat {

// Pass it as the observer. The profile must have a [combat] section.
class AttackWatch : public scripts::Tracer {
public:
    explicit AttackWatch(const scripts::ProfilePointer& profile);
    AttackWatch(const AttackWatch&) = delete;

    // Begins to watch another run.
    void forget();

    std::vector<uint64_t> blows;     // the Console::frame() of each
    std::optional<int64_t> started;  // the id of the latest script to start
    bool has_drawn_luck = false;     // an attack has made a random choice
    bool has_chooser_run = false;    // the tier that starts attacks has fetched

private:
    void note(const scripts::Fetch& fetch, const scripts::Instruction& instruction);

    std::optional<scripts::Position> previous_;
};

}  // namespace ringside::combat
