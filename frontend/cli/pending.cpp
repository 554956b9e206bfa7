// Stands in until the profile loader and scene entry are linked; their definitions override these.
#include "profile/loader.h"
#include "trace/scene_entry.h"

namespace ringside {

[[gnu::weak]] Recognition recognise(const Rom&, const ProfileSymbols&) { return {}; }
[[gnu::weak]] std::optional<std::string> mismatch(const Profile&, const Rom&) { return {}; }
[[gnu::weak]] ProfilePointer parse_profile(std::string_view, std::string_view,
                                           const ProfileSymbols&) {
    throw Error("profiles are not built yet");
}
[[gnu::weak]] size_t Profile::scene_index(std::string_view) const { return 0; }
[[gnu::weak]] Movie enter_scene(Console&, const ProfilePointer&, size_t) {
    throw Error("scenes are not built yet");
}

}  // namespace ringside
