#include "game/stored/profile_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/symbols/symbols.h"
#include "game/stored/toml_text.h"
#include "platform/file.h"
#include "scripts/listing/listing.h"
#include "scripts/profile/loader.h"
#include "text/text.h"

namespace ringside::game {
namespace {

// A profile may give a list of one as that one alone.
std::vector<std::string> paths_in_list(const toml::table& root, const std::string& path) {
    const auto list = root.at_path(path);
    if (!list.is_array()) return list ? std::vector{path} : std::vector<std::string>();
    std::vector<std::string> paths(list.as_array()->size());
    for (size_t i = 0; i < paths.size(); ++i) paths[i] = fmt::format("{}[{}]", path, i);
    return paths;
}

std::string name_at(const toml::table& root, const std::string& path) {
    return root.at_path(path)["name"].value_or(std::string());
}

std::string path_named(const toml::table& root, const std::string& list, std::string_view name) {
    for (const std::string& path : paths_in_list(root, list)) {
        if (equal_ignoring_case(name_at(root, path), name)) return path;
    }
    throw Error(fmt::format("{} is not written in this file, so it cannot be changed here",
                            in_quotes(name)));
}

std::string string_toml(const std::string& words) { return toml_of(toml::value(words)); }

// A key that is left out has an empty value.
TomlKeys decoding_keys(const OpcodeKeys& keys) {
    std::vector<std::string> operands(keys.operands.size());
    std::ranges::transform(keys.operands, operands.begin(), string_toml);
    return {{"operands", operands.empty() ? "" : fmt::format("[{}]", fmt::join(operands, ", "))},
            {"length", keys.length ? std::to_string(*keys.length) : ""},
            {"flow", keys.flow.empty() ? "" : string_toml(keys.flow)}};
}

TomlKeys keys_of_table(const toml::table& table) {
    TomlKeys keys;
    for (const auto& [key, value] : table) keys.emplace_back(key.str(), toml_of(value));
    return keys;
}

}  // namespace

OpcodeKeys opcode_keys(std::string_view text, std::string_view tier, std::string_view mnemonic) {
    const toml::table root = parse_toml(text);
    const std::string path = path_named(root, path_named(root, "tier", tier) + ".op", mnemonic);
    OpcodeKeys keys{.name = std::string(take_until(mnemonic, '.')),
                    .length = root.at_path(path)["length"].value<int64_t>(),
                    .flow = lower_case(root.at_path(path)["flow"].value_or(std::string()))};
    for (const std::string& operand : paths_in_list(root, path + ".operands")) {
        keys.operands.push_back(root.at_path(operand).value_or(std::string()));
    }
    return keys;
}

std::string with_opcode_changed(std::string text, std::string_view tier, std::string_view mnemonic,
                                const OpcodeKeys& keys) {
    const OpcodeKeys old = opcode_keys(text, tier, mnemonic);
    const toml::table root = parse_toml(text);
    const std::string list = path_named(root, "tier", tier) + ".op";
    const std::string path = path_named(root, list, mnemonic);
    const TomlKeys unchanged = decoding_keys(old);
    for (const auto& key : decoding_keys(keys)) {
        if (std::ranges::count(unchanged, key) == 0)
            text = with_key(text, path, key.first, key.second);
    }
    if (keys.name == old.name) return text;
    if (keys.name.find('.') != std::string::npos)
        return with_key(text, path, "name", string_toml(keys.name));
    for (const std::string& form : paths_in_list(root, list)) {
        const std::string name = name_at(root, form);
        if (!equal_ignoring_case(name.substr(0, name.find('.')), old.name)) continue;
        text = with_key(text, form, "name", string_toml(keys.name + name.substr(old.name.size())));
    }
    return text;
}

std::string with_opcode_added(std::string text, std::string_view tier, uint8_t code,
                              const OpcodeKeys& keys, std::string_view set) {
    TomlKeys all{{"code", fmt::format("\"{:02X}\"", code)}, {"name", string_toml(keys.name)}};
    if (!set.empty()) all.emplace_back("set", string_toml(std::string(set)));
    for (const auto& key : decoding_keys(keys)) {
        if (!key.second.empty()) all.push_back(key);
    }
    const std::string path = path_named(parse_toml(text), "tier", tier);
    return with_table_in_list(std::move(text), path, "op", all);
}

std::string with_drafted_tiers(std::string text, std::string_view draft) {
    const toml::table old = parse_toml(text);
    const toml::table drafted = parse_toml(draft);
    const std::vector<std::string> copies = paths_in_list(old, "cart.ram_copies");
    for (const std::string& path : paths_in_list(drafted, "cart.ram_copies")) {
        const auto copy = drafted.at_path(path);
        const auto is_same = [&](const std::string& known) {
            return old.at_path(known)["to"].value<int64_t>() == copy["to"].value<int64_t>();
        };
        if (std::ranges::any_of(copies, is_same)) continue;
        text = with_table_in_list(text, "cart", "ram_copies", keys_of_table(*copy.as_table()));
    }
    if (const toml::table* types = drafted["type"].as_table()) {
        for (const auto& [name, type] : *types) {
            if (old["type"][name.str()]) continue;  // a drafted type's name says all about it
            text = with_lines(text, fmt::format("\n[type.{}]", name.str()));
            for (const auto& [key, value] : keys_of_table(*type.as_table())) {
                text = with_lines(text, fmt::format("{} = {}", key, value));
            }
        }
    }
    // A draft's tiers come last, each after an empty line and its evidence.
    return with_lines(std::move(text),
                      draft.substr(draft.rfind("\n\n", draft.find("\n[[tier]]")) + 1));
}

std::string with_drafted_banks(std::string text, std::string_view draft) {
    const toml::table drafted = parse_toml(draft);
    for (const char* key : {"bank_size", "window", "fixed_banks", "bank_windows"}) {
        if (const toml::node* value = drafted["cart"][key].node())
            text = with_key(text, "cart", key, toml_of(*value));
    }
    return with_key(std::move(text), "cart", "banks_from_cart", "");
}

std::string built_in_text_for(const Game& game) {
    const scripts::ProfilePointer profile =
        scripts::recognise(*game.rom, game.symbols->for_profile()).profile;
    return profile ? std::string(scripts::built_in_profile_text(profile->name)) : "";
}

scripts::ProfilePointer fitting_profile(std::string_view text, std::string_view file,
                                        const Game& game) {
    scripts::ProfilePointer profile =
        scripts::parse_profile(text, file, game.symbols->for_profile(), game.rom.get());
    if (const auto reason = mismatch(*profile, *game.rom)) platform::fail_on_file(file, *reason);
    platform::naming_file(file, [&] { return scripts::Listing(profile, game.rom); });
    return profile;
}

}  // namespace ringside::game
