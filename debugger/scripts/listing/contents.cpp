#include "scripts/listing/contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "text/text.h"

namespace ringside::scripts {

std::string label_with_position(const Layout& layout, std::string_view name, Position position) {
    std::string label = fmt::format("{}_{}", name, layout.text(position));
    std::replace_if(
        label.begin(), label.end(), [](uint8_t c) { return !std::isalnum(c); }, '_');
    return is_name(label) ? label : "_" + label;
}

const Line* ListingContents::find(Position position) const {
    const auto found = lines.find(position);
    return found == lines.end() ? nullptr : &found->second;
}

const Line* ListingContents::line_containing(Position position) const {
    auto after = lines.upper_bound(position);
    if (after == lines.begin()) return nullptr;
    const Line& line = (--after)->second;
    return position < line.end() ? &line : nullptr;
}

void ListingContents::add_label(Position position, std::string_view name) {
    if (labels.contains(position)) return;
    labels[position] = label_with_position(profile->layout, name, position);
}

const std::string* ListingContents::given_label(Position position) const {
    const auto found = profile->labels.find(position);
    return found == profile->labels.end() ? nullptr : &found->second;
}

const std::string* ListingContents::value_name(const ValueType& type, int64_t value,
                                               std::optional<size_t> in_scene) const {
    if (in_scene) {
        const auto& by_type = profile->scenes[*in_scene].names;
        const auto own = by_type.find(lower_case(type.name));
        if (own != by_type.end() && own->second.contains(value)) return &own->second.at(value);
    }
    return type.names.contains(value) ? &type.names.at(value) : nullptr;
}

std::string ListingContents::value_text(const ValueType& type, int64_t value,
                                        std::optional<size_t> in_scene) const {
    if (const std::string* name = value_name(type, value, in_scene)) return *name;
    if (type.kind == ValueType::Kind::Address) return profile->address_text(value);
    if (!type.is_target()) return type.number_text(value);
    if (!type.tier) return fmt::format("{:04X}", value);
    if (value == 0) return "none";
    const Tier& tier = profile->tiers[*type.tier];
    if (!profile->labels.empty() && (tier.bank || rom->prg.size() <= profile->layout.bank_size)) {
        const SceneScope scope(*profile, *rom, in_scene);
        const Position place = scope.view(scope.tier_bank(*type.tier, 0)).position(value);
        if (const std::string* label = given_label(place)) return *label;
    }
    return fmt::format("{} {:04X}", tier.name, value);
}

}  // namespace ringside::scripts
