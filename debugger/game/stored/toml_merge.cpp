#include "game/stored/toml_merge.h"

#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <type_traits>

namespace ringside::game {
namespace {

bool are_same(const toml::node* a, const toml::node* b) {
    if (!a || !b) return a == b;
    return a->visit([&](const auto& value) {
        const auto* other = b->as<std::remove_cvref_t<decltype(value)>>();
        return other && value == *other;
    });
}

bool has_item(const toml::array& list, const toml::node& item) {
    return std::any_of(list.begin(), list.end(),
                       [&](const toml::node& each) { return are_same(&each, &item); });
}

// An absent table or list counts as an empty one.
template <typename Kind>
const Kind& or_empty(const toml::node* node) {
    static const Kind empty;
    return node && node->is<Kind>() ? *node->as<Kind>() : empty;
}

toml::array merge_lists(const toml::array& base, const toml::array& mine,
                        const toml::array& theirs) {
    toml::array merged;
    for (const toml::node& item : mine) {
        if (has_item(theirs, item) || !has_item(base, item)) merged.push_back(item);
    }
    for (const toml::node& item : theirs) {
        if (!has_item(mine, item) && !has_item(base, item)) merged.push_back(item);
    }
    return merged;
}

toml::table merge_tables(const toml::table& base, const toml::table& mine,
                         const toml::table& theirs) {
    std::set<std::string_view> keys;
    for (const auto& [key, value] : mine) keys.insert(key.str());
    for (const auto& [key, value] : theirs) keys.insert(key.str());
    toml::table merged;
    for (const std::string_view key : keys) {
        const toml::node* old = base.get(key);
        const toml::node* my = mine.get(key);
        const toml::node* their = theirs.get(key);
        const toml::node& either = my ? *my : *their;
        if (are_same(old, my)) {
            if (their) merged.insert(key, *their);
        } else if (either.is_table()) {
            merged.insert(key, merge_tables(or_empty<toml::table>(old), or_empty<toml::table>(my),
                                            or_empty<toml::table>(their)));
        } else if (either.is_array()) {
            merged.insert(key, merge_lists(or_empty<toml::array>(old), or_empty<toml::array>(my),
                                           or_empty<toml::array>(their)));
        } else if (my) {
            merged.insert(key, *my);
        }
    }
    return merged;
}

}  // namespace

std::string merge_toml(std::string_view base, std::string_view mine, std::string_view theirs) {
    std::ostringstream text;
    text << merge_tables(toml::parse(base), toml::parse(mine), toml::parse(theirs)) << '\n';
    return text.str();
}

}  // namespace ringside::game
