#include "formats/json.h"

#include <nlohmann/json.hpp>

namespace ringside {

using nlohmann::ordered_json;

Json::Json() : value_(std::make_shared<ordered_json>()) {}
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
