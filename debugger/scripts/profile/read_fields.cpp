// [fields.GROUP], and what is shown of them: [clock], [[reading]] and [[meter]].
#include <fmt/format.h>

#include <algorithm>

#include "scripts/profile/sections.h"

namespace ringside::scripts {
namespace {

constexpr size_t kMaxFields = 4096;

Expression field_expression(uint16_t address, const ValueType& type) {
    std::string bits;
    for (int i = 0; i < std::min(type.size, 4); ++i) {
        const int place = type.big_endian ? type.size - 1 - i : i;
        bits += fmt::format("{}[${:04X}]", i == 0 ? "" : " | ", address + i);
        if (place != 0) bits += fmt::format(" << {}", 8 * place);
    }
    if (type.is_signed && type.kind != ValueType::Kind::Text) {
        bits = fmt::format("(({0}) ^ {1}) - {1}", bits, int64_t{1} << (8 * type.size - 1));
    }
    if (type.scale == 1 && type.offset == 0) return Expression(bits);
    return Expression(fmt::format("({}) * {} + {}", bits, type.scale, type.offset));
}

Field read_field(const Section& entry, const Profile& profile) {
    Field field;
    field.name = entry.key();
    if (!is_name(field.name)) entry.fail("expected letters, digits and '_' in its name");
    field.type = find_type(profile, "u8");
    if (entry.is_table()) {
        field.about = entry["about"].text_or("");
        field.says = entry["says"].text_or("");
        field.notes = read_name_notes(entry);
        field.type = entry["type"].type_or(profile, "u8");
        field.count = entry["count"].number_or(1, 1, 0x1000);
        field.value = entry["is"].expression(profile.names);
        if (field.type->size == 0) entry["type"].fail("a field needs a type of fixed size");
    }
    if (field.value) return field;
    field.address = (entry.is_table() ? entry["at"] : entry).address();
    field.value = field_expression(*field.address, *field.type);
    return field;
}

void add_field(const Section& entry, const std::string& group, Profile& profile) {
    Field field = read_field(entry, profile);
    field.group = group;
    if (profile.fields.size() == kMaxFields) entry.fail("there may be 4096 fields at most");
    std::vector<std::string> names = field.notes.aliases;
    names.push_back(field.name);
    for (const std::string& name : names) {
        if (!profile.find_field(name)) continue;
        entry.fail(name == field.name ? "another field has this name"
                                      : "another field has the name " + name);
    }
    if (field.address) {
        const auto next = profile.field_by_address.lower_bound(*field.address);
        const Field* other = profile.field_at(*field.address);
        if (next != profile.field_by_address.end() && next->first < *field.address + field.size()) {
            other = &profile.fields[next->second];
        }
        if (other) entry.fail(fmt::format("it overlaps the field {}", other->name));
        profile.field_by_address[*field.address] = profile.fields.size();
    }
    for (const std::string& name : names) {
        if (field.address) profile.names.define("&" + name, Expression::constant(*field.address));
        profile.names.define(name, field.value);
    }
    profile.fields.push_back(std::move(field));
}

Reading read_reading(const Section& table, const Profile& profile, std::string_view usual_type) {
    Reading reading;
    reading.value = table["value"].required().expression(profile.names);
    reading.label = table["label"].text_or(reading.value.text());
    reading.group = table["group"].text_or("");
    reading.maximum = table["max"].expression(profile.names);
    const Field* field = profile.find_field(reading.value.text());
    reading.type =
        field && !table["type"] ? field->type : table["type"].type_or(profile, usual_type);
    return reading;
}

}  // namespace

void read_fields(const Section& root, Profile& profile) {
    for (const Section& group : root["fields"].members()) {
        if (!group.is_table()) group.fail("fields belong in a group, such as [fields.Player]");
        for (const Section& entry : group.members()) {
            entry.attempt([&] { add_field(entry, group.key(), profile); });
        }
    }
    const Section random = root["random"];
    if (!random) return;
    profile.randomness.value = random["value"].required().expression(profile.names);
    profile.randomness.range = random["range"].number_or(256, 2, 0x10000);
    if (const Section source = random["source"]) profile.randomness.source = source.address();
}

void read_readings(const Section& root, Profile& profile) {
    if (const Section clock = root["clock"]) profile.clock = read_reading(clock, profile, "clock");
    for (const Section& table : root.tables("reading")) {
        table.attempt([&] { profile.readings.push_back(read_reading(table, profile, "u8")); });
    }
    for (const Section& table : root.tables("meter")) {
        table.attempt([&] { profile.meters.push_back(read_reading(table, profile, "u8")); });
    }
}

}  // namespace ringside::scripts
