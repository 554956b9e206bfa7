#include "analysis/references.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/wording.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::analysis {
namespace {

template <typename Test>
bool has_value(const scripts::Line& line, Test test) {
    return line.opcode && std::ranges::any_of(line.values, [&](const scripts::Value& value) {
               return test(*line.opcode->operands[value.operand].type, value.number);
           });
}

template <typename VerbOf>
std::vector<Reference> collect_references(const scripts::Listing& listing, VerbOf verb_of) {
    std::vector<Reference> references;
    for (const auto& [position, line] : listing.lines()) {
        const std::string_view verb = verb_of(line);
        if (!verb.empty()) references.push_back({&line, verb});
    }
    return references;
}

bool is_slot_type(const scripts::Profile& profile, const scripts::ValueType& type) {
    const scripts::Bookkeeping& rules = profile.bookkeeping;
    if (rules.request_kinds.empty()) return false;
    const scripts::TypePointer& slot = profile.tiers[rules.request_tier].id_type;
    return slot && slot->name == type.name;
}

std::string_view edge_verb(const scripts::Line& line, const scripts::Edge& edge) {
    switch (edge.kind) {
        case scripts::Edge::Kind::Call: return "calls";
        case scripts::Edge::Kind::Start: return starts_script(line, edge) ? "starts" : "installs";
        case scripts::Edge::Kind::Install: return "installs";
        default: return "goes to";
    }
}

// The ids of the slots into which some line puts a pointer to this script.
std::set<int64_t> slots_holding(const scripts::Listing& listing, scripts::Position script) {
    const scripts::Profile& profile = listing.profile();
    if (!profile.bookkeeping.slot_address) return {};
    std::set<int64_t> filled;
    for (const auto& [position, line] : listing.lines()) {
        if (std::ranges::count(line.edges, script, &scripts::Edge::to) == 0) continue;
        for (const scripts::DeclaredWrite& write : line.writes) {
            for (size_t i = 0; i + 1 < write.bytes.size(); i++) {
                const uint32_t word = write.bytes[i] | write.bytes[i + 1] << 8;
                if (word == profile.layout.address(script)) filled.insert(write.address + i);
            }
        }
    }
    std::set<int64_t> ids;
    for (int64_t id = 0; id < 256; id++) {
        const Context context{.variables = {&id, 1}};
        if (filled.contains(profile.bookkeeping.slot_address.evaluate(context))) ids.insert(id);
    }
    return ids;
}

std::optional<std::vector<Reference>> references_to_named_value(const scripts::Listing& listing,
                                                                std::string_view subject) {
    std::string_view value_text = subject;
    const std::string_view type_name = take_until(value_text, ' ');
    value_text = trim(value_text);
    for (const auto& [name, type] : listing.profile().types) {
        const bool is_given = !value_text.empty() && equal_ignoring_case(name, type_name);
        const std::string_view wanted = is_given ? value_text : subject;
        if (const auto value = type->names.value_called(wanted)) {
            return references_to_value(listing, *type, *value);
        }
        const std::optional<int64_t> number = is_given ? parse_number(wanted) : std::nullopt;
        if (number) return references_to_value(listing, *type, *number);
    }
    return std::nullopt;
}

std::optional<std::vector<Reference>> references_if_known(const scripts::Listing& listing,
                                                          std::string_view subject) {
    if (const scripts::Field* field = listing.profile().find_field(subject)) {
        if (field->address) return references_to_bytes(listing, *field->address, field->size());
        std::vector<Reference> all;
        for (const uint16_t part : field->value.addresses()) {
            for (const Reference& reference : references_to_bytes(listing, part, 1)) {
                if (std::ranges::count(all, reference) == 0) all.push_back(reference);
            }
        }
        std::ranges::stable_sort(all, {}, [](const Reference& it) { return it.line->position; });
        return all;
    }
    if (const auto label = listing.find_label(subject)) return references_to_code(listing, *label);
    if (auto references = references_to_named_value(listing, subject)) return references;
    if (const auto address = parse_hex(subject); address && *address <= 0xFFFF) {
        return references_to_bytes(listing, *address, 1);
    }
    try {
        return references_to_code(listing, listing.locate(subject));
    } catch (const Error&) {
        return std::nullopt;
    }
}

Coverage line_coverage(const scripts::Line& line, const session::Journal& journal) {
    if (!is_traceable(line)) return {};
    return {journal.runs_of(line.position) > 0 ? 1u : 0u, 1};
}

}  // namespace

bool starts_script(const scripts::Line& line, const scripts::Edge& edge) {
    return edge.kind == scripts::Edge::Kind::Start && line.writes.empty();
}

std::vector<Reference> references_to_bytes(const scripts::Listing& listing, uint32_t first,
                                           uint32_t size) {
    const auto is_inside = [=](int64_t address) {
        return address >= first && address < first + size;
    };
    const auto overlaps = [=](const scripts::DeclaredWrite& write) {
        return write.address < first + size && first < write.address + write.size;
    };
    return collect_references(listing, [&](const scripts::Line& line) {
        if (std::ranges::any_of(line.writes, overlaps)) return "writes";
        if (std::ranges::any_of(line.reads, is_inside)) return "tests";
        const bool uses = has_value(line, [&](const scripts::ValueType& type, int64_t number) {
            return type.kind == scripts::ValueType::Kind::Address && is_inside(number);
        });
        return uses ? "uses" : "";
    });
}

std::vector<Reference> references_to_code(const scripts::Listing& listing,
                                          scripts::Position position) {
    const std::set<int64_t> slots = slots_holding(listing, position);
    const auto is_its_slot = [&](const scripts::ValueType& type, int64_t number) {
        return is_slot_type(listing.profile(), type) && slots.contains(number);
    };
    return collect_references(listing, [&](const scripts::Line& line) -> std::string_view {
        for (const scripts::Edge& edge : line.edges) {
            if (edge.to == position && edge.kind != scripts::Edge::Kind::Next)
                return edge_verb(line, edge);
        }
        return line.writes.empty() && has_value(line, is_its_slot) ? "requests" : "";
    });
}

std::vector<Reference> references_to_value(const scripts::Listing& listing,
                                           const scripts::ValueType& type, int64_t value) {
    const auto is_it = [&](const scripts::ValueType& its_type, int64_t number) {
        return its_type.name == type.name && number == value;
    };
    const bool is_slot = is_slot_type(listing.profile(), type);
    return collect_references(listing, [&](const scripts::Line& line) {
        if (!has_value(line, is_it)) return "";
        if (!line.writes.empty()) return "uses";
        return is_slot ? "requests" : type.tier ? "starts" : "uses";
    });
}

std::vector<Reference> references_to(const scripts::Listing& listing, std::string_view subject) {
    if (auto references = references_if_known(listing, trim(subject))) return *references;
    throw Error(in_quotes(subject) + " is not a field, an address, a label or a named value");
}

std::vector<const scripts::Line*> search_listing(const scripts::Listing& listing,
                                                 std::string_view words,
                                                 const session::Workspace& workspace) {
    std::vector<const scripts::Line*> found;
    for (const auto& [position, line] : listing.lines()) {
        const std::string all =
            fmt::format("{} {} {} {} {} {}", listing.profile().layout.text(position), line.label,
                        line.text, line.reading, session::note_at(workspace.labels, position),
                        session::note_at(workspace.comments, position));
        if (has_words(all, words)) found.push_back(&line);
    }
    return found;
}

std::vector<Reference> find_lines(const scripts::Listing& listing, std::string_view subject,
                                  const session::Workspace& workspace) {
    auto found = references_if_known(listing, trim(subject)).value_or(std::vector<Reference>());
    std::set<const scripts::Line*> listed;
    for (const Reference& reference : found) listed.insert(reference.line);
    for (const scripts::Line* line : search_listing(listing, subject, workspace)) {
        if (!listed.contains(line)) found.push_back({line, kMentions});
    }
    return found;
}

bool is_traceable(const scripts::Line& line) {
    return !line.is_data && (!line.opcode || line.opcode->is_traced);
}

Coverage coverage_of(const scripts::Listing& listing, const scripts::Script& script,
                     const session::Journal& journal) {
    Coverage coverage;
    for (const scripts::Position position : script.lines) {
        if (const scripts::Line* line = listing.find(position))
            coverage += line_coverage(*line, journal);
    }
    return coverage;
}

Coverage coverage_of(const scripts::Listing& listing, size_t tier,
                     const session::Journal& journal) {
    Coverage coverage;
    for (const auto& [position, line] : listing.lines()) {
        if (line.tier == tier) coverage += line_coverage(line, journal);
    }
    return coverage;
}

}  // namespace ringside::analysis
