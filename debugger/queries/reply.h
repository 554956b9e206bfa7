// Where a query puts its answer. It declares a table for each kind of row, and then adds rows.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "formats/columns.h"
#include "ringside/query.h"

namespace ringside::queries {

template <typename T>
class Table;

class Reply {
public:
    // A row as people read it.
    template <typename T>
    using Wording = std::function<std::string(const T&)>;

    explicit Reply(Sink& sink) : sink_(sink) {}

    // All tables come before the first row. The answer has the columns of them all.
    // With no wording, the text is left to print().
    template <typename T>
    Table<T> table(formats::Columns<T> columns, std::type_identity_t<Wording<T>> wording = {}) {
        declare(columns.list());
        return {*this, std::move(columns), std::move(wording)};
    }

    // Text that belongs to no one row.
    void print(std::string_view lines);
    void say(std::string_view message) { sink_.on_message(message); }
    void warn(std::string_view warning) { sink_.on_warning(warning); }
    void mark_as_continuation() { is_continuation_ = true; }
    // Gives the sink the columns, unless it has them.
    void announce_columns();
    Sink& sink() { return sink_; }

private:
    void declare(const std::vector<Column>& columns);

    Sink& sink_;
    std::vector<Column> columns_;
    bool has_announced_ = false;
    bool is_continuation_ = false;
};

template <typename T>
class Table {
public:
    Table(Reply& reply, formats::Columns<T> columns, Reply::Wording<T> wording)
        : reply_(reply), columns_(std::move(columns)), wording_(std::move(wording)) {}

    void add(const T& item) const {
        reply_.announce_columns();
        Sink& sink = reply_.sink();
        if (sink.wants_rows) sink.on_row(columns_.row(item));
        if (sink.wants_text && wording_) sink.on_text(wording_(item));
    }
    template <typename Items>
    void add_all(const Items& items) const {
        for (const T& item : items) add(item);
    }

private:
    Reply& reply_;
    formats::Columns<T> columns_;
    Reply::Wording<T> wording_;
};

// Without the spaces that an empty last column leaves.
std::string unpadded(std::string line);

}  // namespace ringside::queries
