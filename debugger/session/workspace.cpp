#include "session/workspace.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "session/versioned_toml.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::session {
namespace {

// Keys are `prg_1BD93` and `ram_00C0`, which hold with any profile or none.
Notes read_notes(const scripts::Section& table) {
    Notes notes;
    for (const scripts::Section& note : table.members()) {
        std::string_view digits = note.key();
        const std::string space = lower_case(take_until(digits, '_'));
        const std::optional<int64_t> value = parse_hex(digits);
        if ((space != "prg" && space != "ram") || !value || *value > UINT32_MAX) {
            note.fail("expected a key such as prg_1BD93 or ram_00C0");
        }
        notes[{space == "ram", static_cast<uint32_t>(*value)}] = note.text();
    }
    return notes;
}

toml::table notes_table(const Notes& notes) {
    toml::table table;
    for (const auto& [position, text] : notes) {
        table.insert(fmt::format("{}_{:04X}", position.in_ram ? "ram" : "prg", position.value),
                     printable(text));
    }
    return table;
}

Breakpoint read_breakpoint(const scripts::Section& table) {
    const std::string text = table["at"].text();
    const bool enabled = table["enabled"].flag_or(true);
    try {
        Breakpoint breakpoint = Breakpoint::parse(text);
        breakpoint.enabled = enabled;
        return breakpoint;
    } catch (const Error& error) {
        table["at"].fail(error.what());
    }
}

void read_workspace(const scripts::Section& root, Workspace& workspace) {
    for (const scripts::Section& table : root.tables("breakpoint")) {
        workspace.breakpoints.push_back(read_breakpoint(table));
    }
    workspace.labels = read_notes(root["labels"]);
    workspace.comments = read_notes(root["comments"]);
    for (const scripts::Section& table : root.tables("watch")) {
        workspace.watches.push_back({table["label"].text_or(""), table["expression"].text(),
                                     table["maximum"].text_or(""), table["plotted"].flag_or(false),
                                     table["over_game"].flag_or(false)});
    }
    for (const scripts::Section& entry : root["view"].members())
        workspace.view[entry.key()] = entry.text();
}

}  // namespace

std::string note_at(const Notes& notes, scripts::Position position) {
    const auto found = notes.find(position);
    return found == notes.end() ? std::string() : found->second;
}

Workspace Workspace::parse(std::string_view text, std::string_view file) {
    Workspace workspace;
    read_versioned_toml(text, file, "workspaces", kFormat,
                        [&](const scripts::Section& root) { read_workspace(root, workspace); });
    return workspace;
}

std::string Workspace::text() const {
    toml::array breakpoint_tables;
    for (const Breakpoint& breakpoint : breakpoints) {
        breakpoint_tables.push_back(
            toml::table{{"at", printable(breakpoint.text())}, {"enabled", breakpoint.enabled}});
    }
    toml::array watch_tables;
    for (const Watch& watch : watches) {
        watch_tables.push_back(toml::table{{"label", printable(watch.label)},
                                           {"expression", printable(watch.expression)},
                                           {"maximum", printable(watch.maximum)},
                                           {"plotted", watch.is_plotted},
                                           {"over_game", watch.is_over_game}});
    }
    toml::table view_table;
    for (const auto& [key, value] : view) view_table.insert(printable(key), printable(value));

    std::ostringstream out;
    out << toml::table{{"format", kFormat},
                       {"breakpoint", std::move(breakpoint_tables)},
                       {"labels", notes_table(labels)},
                       {"comments", notes_table(comments)},
                       {"watch", std::move(watch_tables)},
                       {"view", std::move(view_table)}}
        << '\n';
    return out.str();
}

}  // namespace ringside::session
