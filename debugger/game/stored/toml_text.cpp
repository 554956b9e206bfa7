#include "game/stored/toml_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "ringside/error.h"
#include "scripts/profile/plain_toml.h"
#include "text/text.h"

namespace ringside::game {
namespace {

// The library counts lines and characters, in the text as plain_toml() has respelled it.
size_t offset_of(std::string_view text, toml::source_position place) {
    const std::string plain = scripts::plain_toml(text);
    size_t offset = 0;
    toml::source_position at{1, 1};
    for (size_t i = 0; i < plain.size(); ++i, ++offset) {
        const bool continues_character = (plain[i] & 0xC0) == 0x80;
        if (continues_character) continue;
        if (place <= at) break;
        at = plain[i] == '\n' ? toml::source_position{at.line + 1, 1}
                              : toml::source_position{at.line, at.column + 1};
        if (text[offset] == '$' && plain[i] == '0') ++i, ++at.column;  // it became 0x
    }
    return offset;
}

size_t line_start(std::string_view text, size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

size_t line_end(std::string_view text, size_t offset) {
    return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::string newline_of(std::string_view text) {
    return text.find("\r\n") == text.npos ? "\n" : "\r\n";
}

bool has_own_heading(const toml::node& node) {
    const toml::node& first = node.is_array_of_tables() ? node.as_array()->front() : node;
    return first.is_table() && !first.as_table()->is_inline();
}

struct KeySpan {
    std::string_view name;
    size_t key;
    size_t value;
    size_t end;
};

// In the order of the text.
std::vector<KeySpan> keys_in(std::string_view text, const toml::table& table) {
    std::vector<KeySpan> keys;
    for (const auto& [key, value] : table) {
        if (has_own_heading(value)) continue;
        keys.push_back({key.str(), offset_of(text, key.source().begin),
                        text.find_first_not_of(' ', offset_of(text, value.source().begin)),
                        offset_of(text, value.source().end)});
    }
    std::ranges::sort(keys, {}, &KeySpan::key);
    return keys;
}

std::string without_line(std::string text, const KeySpan& key) {
    const size_t start = line_start(text, key.key);
    const size_t rest = std::min(text.find_first_not_of(" \t\r", key.end), text.size());
    return text.erase(start, rest - start + (text[rest] == '\n' ? 1 : 0));
}

// Comments just above a heading belong to it.
size_t start_of_comments_above(std::string_view text, size_t offset) {
    size_t start = line_start(text, offset);
    while (start > 0 &&
           trim(text.substr(line_start(text, start - 1), start - line_start(text, start - 1)))
               .starts_with('#')) {
        start = line_start(text, start - 1);
    }
    return start;
}

}  // namespace

toml::table parse_toml(std::string_view text) {
    try {
        return toml::parse(scripts::plain_toml(text));
    } catch (const toml::parse_error& error) {
        throw Error(
            fmt::format("line {}: {}", error.source().begin.line, printable(error.description())));
    }
}

std::string with_key(std::string text, std::string_view table, std::string_view key,
                     std::string_view value) {
    const toml::table root = parse_toml(text);
    const toml::table* const found = root.at_path(table).as_table();
    const std::vector<KeySpan> keys = found ? keys_in(text, *found) : std::vector<KeySpan>();
    if (keys.empty()) throw Error(fmt::format("there is no {} to hold {}", table, key));
    const auto old = std::ranges::find(keys, key, &KeySpan::name);
    if (old == keys.end()) {
        if (value.empty()) return text;
        const KeySpan& last = keys.back();
        if (found->is_inline()) return text.insert(last.end, fmt::format(", {} = {}", key, value));
        // Before the key stand its indent and, if it is dotted, the table's name.
        const size_t start = line_start(text, last.key);
        return text.insert(line_end(text, last.end),
                           fmt::format("{}{}{} = {}", newline_of(text),
                                       text.substr(start, last.key - start), key, value));
    }
    if (!value.empty()) return text.replace(old->value, old->end - old->value, value);
    if (!found->is_inline()) return without_line(std::move(text), *old);
    if (old != keys.begin()) return text.erase(old[-1].end, old->end - old[-1].end);
    return text.erase(old->key, (keys.size() > 1 ? keys[1].key : old->end) - old->key);
}

std::string with_table_in_list(std::string text, std::string_view table, std::string_view list,
                               const TomlKeys& keys) {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : keys) pairs.push_back(fmt::format("{} = {}", key, value));
    const std::string item = fmt::format("{{ {} }}", fmt::join(pairs, ", "));
    const std::string newline = newline_of(text);
    const toml::table root = parse_toml(text);
    const auto node = root.at_path(table)[list];
    if (node && !node.is_array()) throw Error(fmt::format("{}.{} is not a list", table, list));
    if (!node || node.as_array()->empty()) {
        return with_key(std::move(text), table, list, fmt::format("[{0}  {1},{0}]", newline, item));
    }
    const toml::node& first = node.as_array()->front();
    const size_t at = offset_of(text, first.source().begin);
    if (has_own_heading(first)) {
        const std::string heading = text.substr(at, text.find("]]", at) + 2 - at);
        return text.insert(
            start_of_comments_above(text, at),
            fmt::format("{1}{0}{2}{0}{0}", newline, heading, fmt::join(pairs, newline)));
    }
    const std::string indent = text.substr(line_start(text, at), at - line_start(text, at));
    return text.insert(at, item + ',' + (trim(indent).empty() ? newline + indent : " "));
}

std::string with_lines(std::string text, std::string_view lines) {
    const std::string newline = newline_of(text);
    if (!text.ends_with('\n')) text += newline;
    for (Lines each(lines); const auto line = each.next();) text.append(*line).append(newline);
    return text;
}

std::string toml_of(const toml::node& value) {
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings |
                                              toml::format_flags::allow_hexadecimal_integers);
    return stream.str();
}

}  // namespace ringside::game
