#include "session/listings.h"

#include <utility>

namespace ringside::session {

const scripts::Listing& Listings::of(const scripts::ProfilePointer& profile,
                                     const std::shared_ptr<const Rom>& rom,
                                     std::optional<size_t> scene) {
    scripts::Listing& listing = by_scene_.try_emplace(scene, profile, rom, scene).first->second;
    if (listing.rom() != rom || &listing.profile() != profile.get()) {
        listing = scripts::Listing(profile, rom, scene);
    }
    return listing;
}

void Listings::reword(const scripts::ProfilePointer& profile, const Console& console) {
    for (auto& [scene, listing] : by_scene_) {
        scripts::Listing fresh(profile, listing.rom(), scene);
        for (const auto& [position, line] : listing.lines()) {
            if (!line.seen_only || fresh.find(position)) continue;
            const uint32_t bank = position.in_ram ? 0 : profile->layout.bank(position);
            const scripts::BankView memory(profile->layout, *listing.rom(), bank, &console);
            const scripts::Instruction again =
                decode(*profile, line.tier, position, line.base, memory, line.set);
            if (again.bytes == line.bytes) fresh.add_seen(again, console);
        }
        listing = std::move(fresh);
    }
}

void Listings::add_seen(const Console& console, const ScriptEvent& event,
                        const scripts::Instruction& instruction) {
    for (auto& [its_scene, listing] : by_scene_) {
        const bool is_relevant = !its_scene || static_cast<int>(*its_scene) == event.scene;
        if (is_relevant && listing.rom() == console.rom()) listing.add_seen(instruction, console);
    }
}

}  // namespace ringside::session
