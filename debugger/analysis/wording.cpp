#include "analysis/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/text.h"

namespace ringside::analysis {
namespace {

// A pointer to a script goes by that script's name, if the profile gives it one.
std::string stored_text(const scripts::Listing& listing, const scripts::ValueType& type,
                        int64_t value) {
    const scripts::Profile& profile = listing.profile();
    if (!type.is_target()) return listing.value_text(type, value);
    for (const scripts::Script& script : listing.scripts()) {
        const bool is_it =
            script.tier == type.tier && profile.layout.address(script.start) == value;
        if (is_it && profile.labels.contains(script.start)) return script.name;
    }
    return listing.value_text(type, value);
}

}  // namespace

const scripts::Listing& listing_for(const session::Session& session, int scene) {
    return session.listing_of(scene < 0 ? std::nullopt : std::optional<size_t>(scene));
}

const scripts::Line* line_of(const session::Session& session, const Act& act) {
    return act.line ? listing_for(session, act.scene).find(*act.line) : nullptr;
}

std::string clock_text(const scripts::Profile& profile, int64_t clock) {
    return profile.clock.value ? profile.clock.type->text(clock) : "";
}

std::string actor_text(const scripts::Profile& profile, const Act& act) {
    if (!act.line) return "engine code at " + profile.layout.text(act.code);
    return fmt::format("{} {}", profile.tiers[act.tier].name, profile.layout.text(*act.line));
}

std::string id_text(const scripts::Listing& listing, size_t tier, int64_t id) {
    const scripts::TypePointer& type = listing.profile().tiers[tier].id_type;
    return type ? listing.value_text(*type, id) : fmt::format("${:02X}", id);
}

std::string script_text(const scripts::Listing& listing, size_t tier, int64_t id) {
    return listing.profile().tiers[tier].name + ' ' + id_text(listing, tier, id);
}

std::string frames_text(uint64_t frames) {
    return fmt::format("{} frame{}", frames, frames == 1 ? "" : "s");
}

std::string choice_text(const session::Session& session, const scripts::Fetch& choice) {
    const scripts::Line* line = listing_for(session, choice.scene).find(choice.position);
    if (!line) return fmt::format("took option {}", choice.pick);
    const auto taken = std::ranges::find(line->tokens, choice.pick, &scripts::Token::pick);
    return line->op() + (taken == line->tokens.end() ? " fell through" : " took " + taken->text);
}

std::string field_text(const scripts::Listing& listing, const scripts::Field& field,
                       const Console& console) {
    const scripts::ValueType& type = *field.type;
    if (!field.address) return listing.value_text(type, field.value.evaluate(console));
    std::string text;
    for (size_t element = 0; element < field.count; element++) {
        uint64_t stored = 0;
        for (int i = 0; i < type.size; i++) {
            const int place = type.big_endian ? i : type.size - 1 - i;
            stored = stored << 8 | console.peek(*field.address + element * type.size + place);
        }
        if (element > 0) text += ' ';
        text += stored_text(listing, type, type.value(stored, type.size * 8));
    }
    return text;
}

bool has_words(std::string_view text, std::string_view query) {
    const std::string lower = lower_case(text);
    return std::ranges::all_of(split(query, ' '), [&](std::string_view word) {
        return lower.find(lower_case(word)) != std::string::npos;
    });
}

}  // namespace ringside::analysis
