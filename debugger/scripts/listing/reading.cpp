// A line in plain English.
#include <fmt/format.h>

#include <algorithm>

#include "scripts/listing/contents.h"
#include "scripts/profile/alphabet.h"

namespace ringside::scripts {
namespace {

std::string percent(uint32_t count, uint32_t range) {
    return fmt::format("{:.3g}%", 100.0 * count / range);
}

// "a", "a or b", "a, b or c".
std::string english_list(const std::vector<std::string>& items, std::string_view last_joint) {
    std::string text;
    for (size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? last_joint : ", ";
        text += items[i];
    }
    return text;
}

// A place that the profile or the symbols have named goes by that name.
std::string value_words(const ListingContents& contents, const SceneScope& scope,
                        const Instruction& instruction, const Value& value) {
    const ValueType& type = *instruction.opcode->operands[value.operand].type;
    if (type.kind == ValueType::Kind::Text)
        return Alphabet::or_ascii(type.alphabet.get()).to_read(value.text);
    std::optional<Position> place;
    if (type.is_target()) {
        place = scope.target_of(instruction, value);
    } else if (type.tier && !contents.value_name(type, value.number, scope.scene())) {
        const auto start = contents.starts_by_id.find({scope.scene(), *type.tier, value.number});
        if (start != contents.starts_by_id.end()) place = start->second;
    }
    const std::string* label = place ? contents.given_label(*place) : nullptr;
    return label ? *label : contents.value_text(type, value.number, scope.scene());
}

std::string operand_words(const ListingContents& contents, const SceneScope& scope,
                          const Instruction& instruction, size_t operand) {
    if (instruction.opcode->operands[operand].type->is_6502) {
        return machine_code_text(*contents.profile, instruction, operand);
    }
    std::vector<std::string> words;
    for (const Value& value : instruction.values) {
        if (value.operand == operand)
            words.push_back(value_words(contents, scope, instruction, value));
    }
    if (instruction.opcode->options != operand || !instruction.opcode->is_random()) {
        return fmt::to_string(fmt::join(words, ", "));
    }

    // Equal options pool their odds.
    const std::vector<uint32_t> counts = pick_counts(*contents.profile, instruction);
    std::map<std::string, uint32_t> totals;
    for (size_t i = 0; i < words.size(); ++i) totals[words[i]] += counts[i];
    std::vector<std::string> options;
    for (const std::string& word : words) {
        const auto total = totals.extract(word);
        if (!total) continue;
        options.push_back(fmt::format("{} ({})", word,
                                      percent(total.mapped(), contents.profile->randomness.range)));
    }
    return english_list(options, " or ");
}

// The first of the write's bytes from `offset` on that belong together, and how many they are.
std::pair<std::string, size_t> stored_words(const ListingContents& contents,
                                            const SceneScope& scope, const DeclaredWrite& write,
                                            size_t offset) {
    const Profile& profile = *contents.profile;
    const uint32_t address = write.address + offset;
    const Field* field = profile.field_at(address);
    size_t size = 1;
    while (offset + size < write.size && profile.field_at(address + size) == field) ++size;
    const std::string target = profile.address_text(address);
    if (write.bytes.empty()) return {"change " + target, size};

    const bool is_whole = field && (address - *field->address) % field->type->size == 0 &&
                          size % field->type->size == 0;
    std::vector<std::string> values;
    for (size_t i = 0; i < size; i += is_whole ? field->type->size : 1) {
        const auto bytes = std::span(write.bytes).subspan(offset + i);
        values.push_back(is_whole
                             ? contents.value_text(*field->type, stored_value(*field->type, bytes),
                                                   scope.scene())
                             : fmt::format("${:02X}", bytes[0]));
    }
    const std::string value = fmt::to_string(fmt::join(values, ", "));
    const size_t hole = is_whole ? field->says.find("{}") : std::string::npos;
    if (hole == std::string::npos) return {fmt::format("set {} to {}", target, value), size};
    return {std::string(field->says).replace(hole, 2, value), size};
}

std::string write_words(const ListingContents& contents, const SceneScope& scope,
                        const Line& line) {
    constexpr size_t kMostClauses = 16;
    std::vector<std::string> clauses;
    for (const DeclaredWrite& write : line.writes) {
        for (size_t offset = 0; offset < write.size;) {
            auto [words, size] = stored_words(contents, scope, write, offset);
            clauses.push_back(std::move(words));
            offset += size;
        }
    }
    if (clauses.size() > kMostClauses) {
        const size_t others = clauses.size() - (kMostClauses - 1);
        clauses.resize(kMostClauses - 1);
        clauses.push_back(fmt::format("{} more", others));
    }
    return english_list(clauses, " and ");
}

std::string table_entry_words(const ListingContents& contents, const Line& line) {
    const Tier& tier = contents.profile->tiers[line.tier];
    const int64_t id = line.values.front().number;
    const std::string* name = contents.value_name(*tier.id_type, id, line.scene);
    return fmt::format("{} {}{}", tier.name, tier.id_type->number_text(id),
                       name ? fmt::format(" ({})", *name) : "");
}

// For an opcode with no `says`: its writes, its 6502 code, or its letters if escapes break them up.
std::string usual_words(const ListingContents& contents, const SceneScope& scope,
                        const Line& line) {
    const std::vector<Operand>& operands = line.opcode->operands;
    for (size_t i = 0; i < operands.size(); ++i) {
        if (!operands[i].type->is_6502 && !operands[i].type->alphabet) continue;
        std::string words = operand_words(contents, scope, line, i);
        if (line.text.find(words) == std::string::npos) return words;
    }
    return write_words(contents, scope, line);
}

// Profiles write "{n} frames" for every n.
void make_singular(std::string& text) {
    constexpr std::string_view kPlural = " 1 frames";
    const size_t at = text.find(kPlural);
    if (at != std::string::npos) text.erase(at + kPlural.size() - 1, 1);
}

}  // namespace

std::string fill_in(const Phrase& phrase, const ListingContents& contents, const SceneScope& scope,
                    const Instruction& instruction, int64_t elapsed) {
    std::vector<int64_t> variables =
        variables_of(*contents.profile, instruction, scope.variables());
    variables[kElapsedSlot] = elapsed;
    const BankView memory = scope.view(scope.bank_of(instruction.tier, instruction.position));
    std::string text;
    for (const Phrase::Part& part : phrase.parts) {
        text += part.text;
        if (part.operand) {
            text += operand_words(contents, scope, instruction, *part.operand);
        } else if (part.value) {
            const int64_t value = part.value.evaluate({.memory = &memory, .variables = variables});
            const Profile& profile = *contents.profile;
            const Field* field =
                part.typed_by
                    ? profile.field_at(variables[profile.first_operand_slot() + *part.typed_by])
                    : nullptr;
            const bool is_alike = field && field->type->size == part.type->size;
            text += contents.value_text(is_alike ? *field->type : *part.type, value, scope.scene());
        }
    }
    make_singular(text);
    return text;
}

std::string read_aloud(const ListingContents& contents, const SceneScope& scope, const Line& line) {
    if (line.is_data) {
        return line.writes.empty() ? table_entry_words(contents, line)
                                   : write_words(contents, scope, line);
    }
    if (!line.opcode) return "not in the profile";
    const Opcode& opcode = *line.opcode;
    std::string text = opcode.says.parts.empty()
                           ? usual_words(contents, scope, line)
                           : fill_in(opcode.says, contents, scope, line, line.elapsed);
    for (const Edge& edge : line.edges) {
        if (edge.kind != Edge::Kind::Branch || !edge.chance || opcode.options) continue;
        text += fmt::format(" ({:.3g}%)", 100 * *edge.chance);
        break;
    }
    if (line.is_chained) text += ", and go straight on";
    if (line.time && !opcode.time && opcode.flow != Flow::End && !text.empty()) {
        ValueType clock;
        clock.format = ValueType::Format::Clock;
        text = fmt::format("at {}, {}", clock.number_text(*line.time), text);
    }
    return text;
}

}  // namespace ringside::scripts
