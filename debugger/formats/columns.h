// The columns of one kind of row, each declared once: its name, and how to get it from a T. The
// getter is a member or a function, and its C++ type gives the column's type.
//
//     Columns<Write>().add("target", &Write::target).add("odd", [](const Write& it) { ... })
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "ringside/rows.h"

namespace ringside::formats {

template <typename Held>
std::optional<Datum::Type> column_type() {
    if constexpr (std::is_same_v<Held, Datum>) {
        return std::nullopt;
    } else if constexpr (requires(Held cell) { cell.has_value(); }) {
        return column_type<typename Held::value_type>();
    } else if constexpr (std::is_convertible_v<Held, std::string_view>) {
        return Datum::Type::Text;
    } else {
        return Datum(Held{}).type();
    }
}

template <typename T>
class Columns {
public:
    template <typename Get>
    Columns& add(std::string name, Get get) {
        return append({column_for<Get>(std::move(name)), std::move(get)});
    }
    // A row in which it would be null has no such key.
    template <typename Get>
    Columns& add_if_any(std::string name, Get get) {
        return append({column_for<Get>(std::move(name)), std::move(get), true});
    }
    // The same in every row.
    template <typename Held>
    Columns& add_constant(std::string name, Held cell) {
        return add(std::move(name), [cell](const T&) { return cell; });
    }
    // All the columns of a part of T, or of its base class.
    template <typename Part, typename Get = std::identity>
    Columns& include(const Columns<Part>& part, Get get = {}) {
        for (const auto& entry : part.entries_) {
            const auto cell = [get, inner = entry.cell](const T& item) {
                return inner(std::invoke(get, item));
            };
            append({entry.column, cell, entry.is_optional});
        }
        return *this;
    }
    // One column of records. The getter gives a pointer or an optional.
    template <typename Part, typename Get>
    Columns& nest(std::string name, const Columns<Part>& part, Get get) {
        const auto cell = [part, get](const T& item) {
            const auto& found = std::invoke(get, item);
            return found ? part.row(*found) : Datum();
        };
        return append({{std::move(name), Datum::Type::Record, part.list()}, cell});
    }

    std::vector<Column> list() const {
        std::vector<Column> columns;
        columns.reserve(entries_.size());
        for (const Entry& entry : entries_) columns.push_back(entry.column);
        return columns;
    }
    Datum row(const T& item) const {
        Datum::Record cells;
        cells.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            Datum cell = entry.cell(item);
            if (entry.is_optional && cell.is_null()) continue;
            cells.emplace_back(entry.column.name, std::move(cell));
        }
        return cells;
    }
    template <typename Items>
    Datum::List rows(const Items& items) const {
        Datum::List all;
        for (const T& item : items) all.push_back(row(item));
        return all;
    }

private:
    template <typename>
    friend class Columns;

    struct Entry {
        Column column;
        std::function<Datum(const T&)> cell;
        bool is_optional = false;
    };

    template <typename Get>
    static Column column_for(std::string name) {
        return {std::move(name), column_type<std::decay_t<std::invoke_result_t<Get, const T&>>>()};
    }
    // A name that comes again takes the earlier one's place.
    Columns& append(Entry added) {
        for (Entry& entry : entries_) {
            if (entry.column.name != added.column.name) continue;
            entry = std::move(added);
            return *this;
        }
        entries_.push_back(std::move(added));
        return *this;
    }

    std::vector<Entry> entries_;
};

// For a cell that is null when there is nothing to say.
inline std::optional<std::string> unless_empty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace ringside::formats
