// The listings of a running game. Each is made when first asked for, and then learns from the run.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "scripts/listing/listing.h"
#include "session/journal.h"

namespace ringside::session {

class Listings {
public:
    // With no scene, of the whole game. It lasts until it is asked for with another ROM or profile.
    const scripts::Listing& of(const scripts::ProfilePointer& profile,
                               const std::shared_ptr<const Rom>& rom, std::optional<size_t> scene);
    void add_seen(const Console& console, const ScriptEvent& event,
                  const scripts::Instruction& instruction);

    // Makes each anew, with the lines that it had learnt from the run.
    void reword(const scripts::ProfilePointer& profile, const Console& console);

private:
    std::map<std::optional<size_t>, scripts::Listing> by_scene_;
};

}  // namespace ringside::session
