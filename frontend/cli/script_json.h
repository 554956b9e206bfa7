// The keys by which every command's JSON names a script line.
#pragma once

#include "formats/json.h"
#include "scripts/listing/listing.h"

namespace ringside::cli {

// Adds `tier`, `offset`, `address`, `length`, `op`, `text` and `reading`.
inline void add_line_keys(Json& json, const Profile& profile, const Line& line) {
    json.set("tier", profile.tiers[line.tier].name);
    json.set("offset", line.position.in_ram ? Json() : Json(line.position.value));
    json.set("address", profile.layout.text(line.position));
    json.set("length", line.bytes.size());
    json.set("op", line.op());
    json.set("text", line.text);
    json.set("reading", line.reading);
}

}  // namespace ringside::cli
