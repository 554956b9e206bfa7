#include "scripts/profile/profile.h"

#include <fmt/format.h>

#include <algorithm>

#include "ringside/error.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

template <typename Item>
size_t index_by_name(const std::vector<Item>& items, std::string_view name, std::string_view what) {
    std::vector<std::string_view> known;
    for (const Item& item : items) {
        if (equal_ignoring_case(item.name, name)) return known.size();
        known.push_back(item.name);
    }
    if (known.empty()) throw Error(fmt::format("the profile has no {}s", what));
    throw Error(fmt::format("there is no {} {}; choose from {}", what, in_quotes(name),
                            fmt::join(known, ", ")));
}

}  // namespace

size_t Profile::tier_index(std::string_view tier_name) const {
    return index_by_name(tiers, tier_name, "tier");
}

size_t Profile::scene_index(std::string_view scene_name) const {
    return index_by_name(scenes, scene_name, "scene");
}

const Field* Profile::find_field(std::string_view field_name) const {
    const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& field) {
        return equal_ignoring_case(field.name, field_name) || field.notes.has_alias(field_name);
    });
    return found == fields.end() ? nullptr : &*found;
}

const Field* Profile::field_at(uint32_t address) const {
    auto after = field_by_address.upper_bound(address);
    if (after == field_by_address.begin()) return nullptr;
    const auto& [start, index] = *--after;
    return address - start < fields[index].size() ? &fields[index] : nullptr;
}

std::string Profile::address_text(uint32_t address) const {
    const Field* field = field_at(address);
    if (!field) return fmt::format("${:04X}", address);
    const uint32_t distance = address - *field->address;
    return distance == 0 ? field->name : fmt::format("{}+{}", field->name, distance);
}

std::optional<size_t> Profile::current_scene(const Console& console) const {
    if (!scene_number) return std::nullopt;
    const int64_t number = scene_number.evaluate(console);
    for (size_t i = 0; i < scenes.size(); ++i) {
        if (std::count(scenes[i].numbers.begin(), scenes[i].numbers.end(), number) > 0) return i;
    }
    return std::nullopt;
}

}  // namespace ringside::scripts
