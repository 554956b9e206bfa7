#include "scripts/profile/section.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <limits>
#include <tuple>

#include "scripts/profile/profile_document.h"
#include "scripts/profile/sections.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {

namespace {

// Thrown once the problem is on record.
struct AbandonedSection : std::exception {};

constexpr size_t kMaxProblems = 100;

const toml::node& toml_node(const void* node) { return *static_cast<const toml::node*>(node); }

}  // namespace

Section Section::child(const void* node, std::string key) const {
    Section result = *this;
    result.node_ = node;
    result.key_ = std::move(key);
    if (node) {
        document_->asked.insert(node);
        result.line_ = static_cast<int>(toml_node(node).source().begin.line);
        result.column_ = static_cast<int>(toml_node(node).source().begin.column);
        const std::vector<std::string>& files = document_->files;
        const auto& path = toml_node(node).source().path;
        result.layer_ =
            path
                ? static_cast<int>(std::find(files.begin() + 1, files.end(), *path) - files.begin())
                : 0;
    }
    return result;
}

bool Section::is_table() const { return node_ && toml_node(node_).is_table(); }
bool Section::is_text() const { return node_ && toml_node(node_).is_string(); }

bool Section::is_flag() const { return node_ && toml_node(node_).is_boolean(); }

Section Section::operator[](std::string_view key) const {
    if (!node_) return child(nullptr, std::string(key));
    if (!is_table()) fail("expected a table");
    for (const auto& [name, value] : *toml_node(node_).as_table()) {
        if (equal_ignoring_case(name.str(), key)) return child(&value, std::string(key));
    }
    return child(nullptr, std::string(key));
}

std::vector<Section> Section::items() const {
    if (!node_) return {};
    const toml::array* array = toml_node(node_).as_array();
    if (!array) return {*this};
    std::vector<Section> result;
    for (const toml::node& item : *array) result.push_back(child(&item, key_));
    return result;
}

std::vector<Section> Section::members() const {
    if (!node_) return {};
    if (!is_table()) fail("expected a table");
    std::vector<Section> result;
    for (const auto& [name, value] : *toml_node(node_).as_table()) {
        result.push_back(child(&value, std::string(name.str())));
    }
    std::sort(result.begin(), result.end(), [](const Section& a, const Section& b) {
        return std::tuple(-a.layer_, a.line_, a.column_) <
               std::tuple(-b.layer_, b.line_, b.column_);
    });
    return result;
}

const Section& Section::required() const {
    if (!node_) fail("this table needs that key");
    return *this;
}

std::string Section::text() const {
    if (!required().is_text()) fail("expected text in quotes");
    return toml_node(node_).as_string()->get();
}

std::string Section::text_or(std::string_view fallback) const {
    return node_ ? text() : std::string(fallback);
}

std::string Section::name() const {
    std::string result = text();
    if (!is_name(result)) fail("expected a name made of letters, digits and '_'");
    return result;
}

bool Section::flag_or(bool fallback) const {
    if (!node_) return fallback;
    if (!toml_node(node_).is_boolean()) fail("expected true or false");
    return toml_node(node_).as_boolean()->get();
}

Expression Section::expression(const Names& names) const {
    if (!node_) return {};
    if (const auto* integer = toml_node(node_).as_integer()) {
        return Expression::constant(integer->get());
    }
    if (!is_text()) fail("expected a number, or an expression in quotes");
    try {
        return {text(), names};
    } catch (const ExpressionError& error) {
        fail(error.reason, error.offset + 1);
    }
}

int64_t Section::constant(std::string_view text) const {
    std::optional<int64_t> value;
    try {
        value = Expression(text, symbols()).constant_value();
    } catch (const ExpressionError& error) {
        fail(error.reason);
    }
    if (!value) fail("expected a fixed number");
    return *value;
}

int64_t Section::number(int64_t lowest, int64_t highest) const {
    if (is_text() && linked_symbols().empty() && is_name(text()) && !symbols().find(text())) {
        fail(fmt::format("unknown name {}; if it is a symbol, give --symbols", in_quotes(text())));
    }
    const auto value = required().expression(symbols()).constant_value();
    if (!value) fail("expected a fixed number");
    if (*value < lowest || *value > highest) {
        fail(fmt::format("expected a number from {} to {}", lowest, highest));
    }
    return *value;
}

int64_t Section::number_or(int64_t fallback, int64_t lowest, int64_t highest) const {
    return node_ ? number(lowest, highest) : fallback;
}

bool Section::is_number() const {
    if (!is_text()) return node_ && toml_node(node_).is_integer();
    try {
        return Expression(text(), symbols()).constant_value().has_value();
    } catch (const ExpressionError&) {
        return false;
    }
}

int64_t Section::key_number() const { return constant(key_); }

uint32_t Section::checksum() const {
    constexpr int64_t kHighest = std::numeric_limits<uint32_t>::max();
    if (!is_text()) return static_cast<uint32_t>(number(0, kHighest));
    const auto value = parse_hex(text());
    if (!value || *value > kHighest) fail("expected 8 hex digits");
    return static_cast<uint32_t>(*value);
}

std::optional<Position> Section::symbol_position() const {
    const std::string written = is_text() ? text() : "";
    const Expression* shift = document_->symbol_shifts.find(
        trim(std::string_view(written).substr(0, written.find_first_of("+-"))));
    if (!shift) return std::nullopt;
    return Position::rom(constant(written) + shift->constant_value().value_or(0));
}

Position Section::position(const Layout& layout) const {
    const std::string written = is_text() ? text() : "";
    const size_t colon = written.find(':');
    if (colon == std::string::npos || written.substr(colon, 2) == "::") {
        const auto address = static_cast<uint32_t>(number(0, std::numeric_limits<int32_t>::max()));
        if (address < layout.window) return Position::ram(address);
        return symbol_position().value_or(layout.position(0, address));
    }
    const std::string address = written.substr(colon + 1);
    const bool is_plain = parse_hex(trim(address)) && !symbols().find(trim(address));
    try {
        return layout.parse(
            is_plain ? written
                     : fmt::format("{}:{:X}", written.substr(0, colon), constant(address)));
    } catch (const Error& error) {
        fail(error.what());
    }
}

size_t Section::one_of(std::initializer_list<std::string_view> words) const {
    const auto* found = std::find(words.begin(), words.end(), lower_case(text()));
    if (found == words.end()) fail(fmt::format("expected one of {}", fmt::join(words, ", ")));
    return found - words.begin();
}

TypePointer Section::type_or(const Profile& profile, std::string_view fallback) const {
    TypePointer type = find_type(profile, text_or(fallback));
    if (!type) fail(fmt::format("unknown type {}", in_quotes(text_or(fallback))));
    return type;
}

size_t Section::tier(const Profile& profile) const {
    try {
        return profile.tier_index(text());
    } catch (const Error& error) {
        fail(error.what());
    }
}

void Section::fail(std::string_view message, size_t offset_in_text) const {
    const std::string subject = key_.empty() ? "" : fmt::format("{:.60}: ", printable(key_));
    document_->problems->push_back({document_->files[layer_], line_,
                                    column_ + static_cast<int>(offset_in_text),
                                    subject + std::string(message)});
    throw AbandonedSection();
}

void Section::attempt(const std::function<void()>& read) const {
    if (document_->problems->size() >= kMaxProblems) {
        document_->abandoned.insert(node_);
        return;
    }
    try {
        read();
    } catch (const AbandonedSection&) {
        document_->abandoned.insert(node_);
    }
}

void Section::report_unknown_keys() const {
    if (!node_ || document_->abandoned.contains(node_)) return;
    if (toml_node(node_).is_array()) {
        for (const Section& item : items()) item.report_unknown_keys();
    }
    if (!is_table()) return;
    for (const auto& [name, value] : *toml_node(node_).as_table()) {
        if (document_->asked.contains(&value)) {
            child(&value, std::string(name.str())).report_unknown_keys();
        } else if (document_->problems->size() < kMaxProblems) {
            const toml::source_position& at = name.source().begin;
            document_->problems->push_back({document_->files[0], static_cast<int>(at.line),
                                            static_cast<int>(at.column),
                                            "unknown key " + in_quotes(name.str())});
        }
    }
}

}  // namespace ringside::scripts
