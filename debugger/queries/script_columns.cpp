#include "queries/script_columns.h"

namespace ringside::queries {

Columns<Line> line_columns(const Profile& profile) {
    return Columns<Line>()
        .add("tier", [&](const Line& line) { return profile.tiers[line.tier].name; })
        .add("offset", [](const Line& line) { return rom_offset(line.position); })
        .add("address", [&](const Line& line) { return profile.layout.text(line.position); })
        .add("length", [](const Line& line) { return line.bytes.size(); })
        .add("op", &Line::op)
        .add("text", &Line::text)
        .add("reading", &Line::reading);
}

std::optional<uint32_t> rom_offset(Position position) {
    return position.in_ram ? std::nullopt : std::optional<uint32_t>(position.value);
}

std::optional<std::string> scene_name(const Profile& profile, int64_t scene) {
    return scene < 0 ? std::nullopt : std::optional(profile.scenes[scene].name);
}

}  // namespace ringside::queries
