#include "session/listings.h"

namespace ringside {

const Listing& Listings::of(const ProfilePointer& profile, const std::shared_ptr<const Rom>& rom,
                            std::optional<size_t> scene) {
    Listing& listing = by_scene_.try_emplace(scene, profile, rom, scene).first->second;
    if (listing.rom() != rom || &listing.profile() != profile.get()) {
        listing = Listing(profile, rom, scene);
    }
    return listing;
}

void Listings::add_seen(const Console& console, const ScriptEvent& event,
                        const Instruction& instruction) {
    for (auto& [its_scene, listing] : by_scene_) {
        const bool is_relevant = !its_scene || static_cast<int>(*its_scene) == event.scene;
        if (is_relevant && listing.rom() == console.rom()) listing.add_seen(instruction, console);
    }
}

}  // namespace ringside
