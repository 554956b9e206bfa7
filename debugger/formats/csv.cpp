// Rows as CSV (RFC 4180), one line each.
#include <fmt/format.h>

#include "ringside/rows.h"
#include "text/text.h"

namespace ringside {
namespace {

bool is_numeric(const Datum& datum) {
    return datum.type() == Datum::Type::Integer || datum.type() == Datum::Type::Real;
}

// Numbers and ranges in a list are set apart by spaces. Any other list is JSON.
std::string csv_words(const Datum& datum) {
    if (datum.is_null()) return "";
    if (datum.type() == Datum::Type::Text) return datum.text();
    if (datum.type() == Datum::Type::Range) {
        // A spreadsheet would take "3-9" for a date.
        const auto [first, last] = datum.range();
        return first == last ? std::to_string(first) : fmt::format("{}..{}", first, last);
    }
    if (datum.type() != Datum::Type::List) return datum.json();
    std::vector<std::string> words;
    for (const Datum& item : datum.list()) {
        if (!is_numeric(item) && item.type() != Datum::Type::Range) return datum.json();
        words.push_back(csv_words(item));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

std::string csv_cell(const Datum& datum) {
    if (is_numeric(datum)) return datum.json();
    std::string cell = printable(csv_words(datum));
    if (trim(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
    if (cell.find_first_of(",\";") == std::string::npos) return cell;
    return fmt::format("\"{}\"", fmt::join(split(cell, '"'), "\"\""));
}

void add_csv_names(const std::vector<Column>& columns, const std::string& prefix,
                   std::vector<std::string>& cells) {
    for (const Column& column : columns) {
        if (column.members.empty()) cells.push_back(csv_cell(prefix + column.name));
        add_csv_names(column.members, prefix + column.name + '.', cells);
    }
}

void add_csv_cells(const std::vector<Column>& columns, const Datum& row,
                   std::vector<std::string>& cells) {
    for (const Column& column : columns) {
        const Datum& cell = row[column.name];
        if (column.members.empty()) cells.push_back(csv_cell(cell));
        add_csv_cells(column.members, cell, cells);
    }
}

}  // namespace

std::string csv_header(const std::vector<Column>& columns) {
    std::vector<std::string> cells;
    add_csv_names(columns, "", cells);
    return fmt::format("{}", fmt::join(cells, ","));
}

std::string csv_line(const std::vector<Column>& columns, const Datum& row) {
    std::vector<std::string> cells;
    add_csv_cells(columns, row, cells);
    return fmt::format("{}", fmt::join(cells, ","));
}

}  // namespace ringside
