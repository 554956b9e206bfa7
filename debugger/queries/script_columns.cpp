#include "queries/script_columns.h"

namespace ringside::queries {

formats::Columns<scripts::Line> line_columns(const scripts::Profile& profile) {
    return formats::Columns<scripts::Line>()
        .add("tier", [&](const scripts::Line& line) { return profile.tiers[line.tier].name; })
        .add("offset", [](const scripts::Line& line) { return rom_offset(line.position); })
        .add("address",
             [&](const scripts::Line& line) { return profile.layout.text(line.position); })
        .add("length", [](const scripts::Line& line) { return line.bytes.size(); })
        .add("op", &scripts::Line::op)
        .add("text", &scripts::Line::text)
        .add("reading", &scripts::Line::reading);
}

std::optional<uint32_t> rom_offset(scripts::Position position) {
    return position.in_ram ? std::nullopt : std::optional<uint32_t>(position.value);
}

std::optional<std::string> scene_name(const scripts::Profile& profile, int64_t scene) {
    return scene < 0 ? std::nullopt : std::optional(profile.scenes[scene].name);
}

}  // namespace ringside::queries
