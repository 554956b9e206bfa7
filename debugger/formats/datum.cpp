#include <fmt/core.h>

#include <algorithm>

#include "ringside/error.h"
#include "ringside/rows.h"

namespace ringside {
namespace {

template <typename T>
const T& expect_held(const T* held, const Datum& datum, std::string_view what) {
    if (!held) throw Error(fmt::format("{:.60} is not {}", datum.json(), what));
    return *held;
}

}  // namespace

bool Datum::boolean() const {
    return expect_held(std::get_if<bool>(&value_), *this, "true or false");
}

int64_t Datum::integer() const {
    return expect_held(std::get_if<int64_t>(&value_), *this, "a whole number");
}

double Datum::real() const {
    if (type() == Type::Integer) return static_cast<double>(integer());
    return expect_held(std::get_if<double>(&value_), *this, "a number");
}

const std::string& Datum::text() const {
    return expect_held(std::get_if<std::string>(&value_), *this, "text");
}

Datum::Range Datum::range() const {
    return expect_held(std::get_if<Range>(&value_), *this, "a range");
}

const Datum::List& Datum::list() const {
    return expect_held(std::get_if<List>(&value_), *this, "a list");
}

const Datum::Record& Datum::record() const {
    return expect_held(std::get_if<Record>(&value_), *this, "a record");
}

const Datum& Datum::operator[](std::string_view key) const {
    static const Datum null;
    if (type() != Type::Record) return null;
    const auto found = std::ranges::find(record(), key, &Record::value_type::first);
    return found == record().end() ? null : found->second;
}

bool Datum::operator==(const Datum& other) const { return value_ == other.value_; }

}  // namespace ringside
