#include "formats/json.h"

#include <nlohmann/json.hpp>

#include "ringside/rows.h"

namespace ringside {

using nlohmann::ordered_json;

namespace {

ordered_json as_json(const Datum& datum) {
    ordered_json json;
    switch (datum.type()) {
        case Datum::Type::Null: break;
        case Datum::Type::Boolean: return datum.boolean();
        case Datum::Type::Integer: return datum.integer();
        case Datum::Type::Real: return datum.real();
        case Datum::Type::Text: return datum.text();
        case Datum::Type::Range:
            return ordered_json::array({datum.range().first, datum.range().last});
        case Datum::Type::List:
            json = ordered_json::array();
            for (const Datum& item : datum.list()) json.push_back(as_json(item));
            break;
        case Datum::Type::Record:
            json = ordered_json::object();
            for (const auto& [key, value] : datum.record()) json[key] = as_json(value);
            break;
    }
    return json;
}

}  // namespace

std::string Datum::json() const {
    return as_json(*this).dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

Json::Json() : value_(std::make_shared<ordered_json>()) {}
Json::Json(const Datum& datum) : Json() { *value_ = as_json(datum); }
Json::Json(bool value) : Json() { *value_ = value; }
Json::Json(int64_t value) : Json() { *value_ = value; }
Json::Json(double value) : Json() { *value_ = value; }
Json::Json(std::string_view value) : Json() { *value_ = value; }

Json Json::array() {
    Json json;
    *json.value_ = ordered_json::array();
    return json;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json json;
    *json.value_ = ordered_json::object();
    for (const auto& [key, value] : members) json.set(key, value);
    return json;
}

void Json::push(const Json& item) { own_value().push_back(*item.value_); }

void Json::set(std::string_view key, const Json& value) {
    own_value()[std::string(key)] = *value.value_;
}

std::string Json::text() const {
    return value_->dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

ordered_json& Json::own_value() {
    if (value_.use_count() > 1) value_ = std::make_shared<ordered_json>(*value_);
    return *value_;
}

}  // namespace ringside
