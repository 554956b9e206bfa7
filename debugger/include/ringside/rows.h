// What queries take and give: typed values, and the columns that rows of them fill.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ringside {

// A cell, a row or an option's value. A row is a Record whose keys are the names of columns.
class Datum {
public:
    // Whole numbers from one to another, both included. In JSON it is [3,9], and in CSV 3..9.
    struct Range {
        bool operator==(const Range&) const = default;

        int64_t first = 0;
        int64_t last = 0;
    };
    using List = std::vector<Datum>;
    using Record = std::vector<std::pair<std::string, Datum>>;  // in the order of its keys
    enum class Type : uint8_t { Null, Boolean, Integer, Real, Text, Range, List, Record };

    Datum() = default;
    Datum(bool value) : value_(value) {}
    Datum(std::integral auto value) : value_(static_cast<int64_t>(value)) {}
    Datum(double value) : value_(value) {}
    Datum(std::string value) : value_(std::move(value)) {}
    Datum(std::string_view value) : value_(std::string(value)) {}
    Datum(const char* value) : value_(std::string(value)) {}
    Datum(Range value) : value_(value) {}
    Datum(Record members) : value_(std::move(members)) {}
    template <typename T>
    Datum(const std::vector<T>& items) : value_(List(items.begin(), items.end())) {}
    template <typename T>
    Datum(const std::optional<T>& value) : Datum(value ? Datum(*value) : Datum()) {}

    Type type() const { return static_cast<Type>(value_.index()); }
    bool is_null() const { return type() == Type::Null; }
    // These throw Error if it is of another type.
    bool boolean() const;
    int64_t integer() const;
    double real() const;
    const std::string& text() const;
    Range range() const;
    const List& list() const;
    const Record& record() const;
    // A record's member. It is null if there is no such member, or this is no record.
    const Datum& operator[](std::string_view key) const;

    // On one line. Bytes that are not UTF-8 become U+FFFD.
    std::string json() const;

    bool operator==(const Datum& other) const;

private:
    std::variant<std::monostate, bool, int64_t, double, std::string, Range, List, Record> value_;
};

struct Column {
    std::string name;
    // Any cell may also be null or absent. None, if the type differs from row to row.
    std::optional<Datum::Type> type{};
    std::vector<Column> members{};  // of a record
};

// A record's members get a column each, such as `writer.frame`. Text that a spreadsheet would run
// as a formula gains an apostrophe.
std::string csv_header(const std::vector<Column>& columns);
std::string csv_line(const std::vector<Column>& columns, const Datum& row);

}  // namespace ringside
