#include "scripts/profile/toml_merge.h"

#include <algorithm>
#include <utility>

#include "text/text.h"

namespace ringside::scripts {
namespace {

toml::table::iterator find_key(toml::table& table, std::string_view key) {
    auto it = table.begin();
    while (it != table.end() && !equal_ignoring_case(it->first.str(), key)) ++it;
    return it;
}

std::string_view name_in(toml::node& table) {
    const auto name = find_key(*table.as_table(), "name");
    return name == table.as_table()->end() ? "" : name->second.value_or(std::string_view());
}

void merge_into_list(toml::array& list, size_t inherited, toml::table& table) {
    const std::string_view name = name_in(table);
    for (size_t i = 0; i < inherited && !name.empty(); ++i) {
        if (equal_ignoring_case(name_in(list[i]), name))
            return merge_toml(*list[i].as_table(), table);
    }
    list.push_back(std::move(table));
}

bool merge_values(toml::node& base, toml::node& more) {
    if (base.is_table() && more.is_table()) {
        merge_toml(*base.as_table(), *more.as_table());
        return true;
    }
    if (!base.is_array_of_tables() || !(more.is_array_of_tables() || more.is_table())) return false;
    toml::array& list = *base.as_array();
    const size_t inherited = list.size();
    if (more.is_table()) {
        merge_into_list(list, inherited, *more.as_table());
        return true;
    }
    for (toml::node& item : *more.as_array()) merge_into_list(list, inherited, *item.as_table());
    return true;
}

}  // namespace

void merge_toml(toml::table& base, toml::table& more) {
    toml::table added;
    for (auto&& entry : more) {
        const auto old = find_key(base, entry.first.str());
        if (old != base.end() && merge_values(old->second, entry.second)) continue;
        if (old != base.end()) base.erase(old);
        entry.second.visit([&](auto& value) { added.insert(entry.first, std::move(value)); });
    }
    // Only now, so that the search above is through the inherited keys alone.
    for (auto&& entry : added) {
        entry.second.visit([&](auto& value) { base.insert(entry.first, std::move(value)); });
    }
}

}  // namespace ringside::scripts
