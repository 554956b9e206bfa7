#include "scripts/assembler/source_names.h"

#include <fmt/format.h>

#include <algorithm>

#include "scripts/assembler/words.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts::assembly {
namespace {

// "1:30" or "-0:05"
std::optional<int64_t> clock_seconds(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    if (is_negative) text.remove_prefix(1);
    const auto minutes = parse_number(take_until(text, ':'));
    const auto seconds = text.size() == 2 ? parse_number(text) : std::nullopt;
    if (!minutes || !seconds || *seconds >= 60 || *minutes > int64_t{1} << 50) return std::nullopt;
    return (is_negative ? -1 : 1) * (*minutes * 60 + *seconds);
}

std::string choices_of(const ValueType* type) {
    constexpr size_t kMostChoices = 12;
    if (!type || type->names.empty()) return "";
    std::vector<std::string_view> names;
    for (const auto& [value, name] : type->names) {
        names.emplace_back(names.size() == kMostChoices ? std::string_view("...") : name);
        if (names.size() > kMostChoices) break;
    }
    return fmt::format("; expected a number or one of {}", fmt::join(names, ", "));
}

}  // namespace

SourceNames::SourceNames(const Listing& game, const SourceFile& source, const Placement& placement)
    : game_(game),
      layout_(game.profile().layout),
      placement_(placement),
      names_(&game.profile().names) {
    const auto define = [&](std::string_view name, int64_t value) {
        names_.define(name, Expression::constant(value));
    };
    // In a script, a field stands for its address.
    for (const Field& field : game.profile().fields) {
        if (field.address) define(field.name, *field.address);
    }
    for (const auto& [position, line] : game.lines()) {
        const auto placed = placement.now(position);
        if (placed && !line.label.empty()) define(line.label, layout_.address(*placed));
    }
    for (const Piece& piece : placement.pieces()) {
        if (!piece.section) continue;
        for (const SourceLabel& it : piece.section->labels) {
            labels_[lower_case(it.name)] = piece.placed + it.offset;
            define(it.name, layout_.address(piece.placed + it.offset));
        }
    }
    for (const SourceConstant& it : source.constants) define(it.name, value(it.value));
}

std::optional<Position> SourceNames::label(std::string_view name) const {
    if (!is_name(name)) return std::nullopt;
    const auto own = labels_.find(lower_case(name));
    if (own != labels_.end()) return own->second;
    const auto listed = game_.find_label(name);
    return listed ? placement_.now(*listed) : std::nullopt;
}

int64_t SourceNames::value(std::string_view argument, const ValueType* type) const {
    if (argument.starts_with('<') || argument.starts_with('>')) {
        const std::string_view address = stripped(argument.substr(1));
        if (address.starts_with('<') || address.starts_with('>')) {
            throw Mistake(address, "expected a label or an address");
        }
        return value(address) >> (argument[0] == '>' ? 8 : 0) & 0xFF;
    }
    if (type && is_name(argument)) {
        for (const auto& [number, name] : type->names) {
            if (equal_ignoring_case(name, argument)) return number;
        }
    }
    if (const auto seconds = clock_seconds(argument)) return *seconds;
    try {
        if (const auto number = Expression(argument, names_).constant_value()) return *number;
    } catch (const ExpressionError& error) {
        if (const auto position = label(argument)) return layout_.address(*position);
        throw Mistake(argument.substr(error.offset), error.reason + choices_of(type));
    }
    throw Mistake(argument, "expected a fixed value, not one that depends on the running game");
}

Position SourceNames::target(std::string_view argument, Position from) const {
    if (const auto position = label(argument)) return *position;
    const int64_t address = value(argument);
    if (address < 0 || address > 2 * static_cast<int64_t>(Rom::kMaxFileSize)) {
        throw Mistake(argument, "expected a label or an address");
    }
    const Position position = layout_.position(layout_.bank(from), address);
    return parse_number(argument) ? placement_.now(position).value_or(position) : position;
}

}  // namespace ringside::scripts::assembly
