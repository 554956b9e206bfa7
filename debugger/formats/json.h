// JSON for output, without the library's large header:
//     Json::object({{"frame", 12}, {"scenes", names}, {"offset", optional_offset}}).text()
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ringside {

class Datum;

class Json {
public:
    Json();  // null
    explicit Json(const Datum& datum);
    Json(bool value);
    Json(int64_t value);
    Json(double value);
    Json(std::string_view value);
    Json(const char* value) : Json(std::string_view(value)) {}
    Json(const std::string& value) : Json(std::string_view(value)) {}
    Json(std::integral auto value) : Json(static_cast<int64_t>(value)) {}
    template <typename T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
    template <typename T>
    Json(const std::vector<T>& values) : Json(array()) {
        for (const T& value : values) push(value);
    }

    static Json array();
    // Keys stay in this order.
    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});

    void push(const Json& item);
    void set(std::string_view key, const Json& value);

    // On one line. Bytes that are not UTF-8 become U+FFFD.
    std::string text() const;

private:
    nlohmann::ordered_json& own_value();

    std::shared_ptr<nlohmann::ordered_json> value_;  // copies share it until one changes
};

}  // namespace ringside
