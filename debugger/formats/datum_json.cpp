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

}  // namespace ringside
