#include "discovery/candidate.h"

#include <algorithm>

namespace ringside::discovery {

std::string_view name_of(Evidence evidence) {
    if (evidence == Evidence::Unknown) return "unknown";
    return evidence == Evidence::Seen ? "seen" : "tried";
}

std::string_view name_of(Candidate::Kind kind) {
    return kind == Candidate::Kind::Script ? "script" : "data";
}

int Target::end() const {
    if (kind == Kind::LabelAndIndex) return offset + 3;
    return offset + (kind == Kind::Label || kind == Kind::BigEndianLabel ? 2 : 1);
}

std::optional<int> OpcodeFacts::fixed_length() const {
    return shape.tail.kind == Tail::Kind::None ? std::optional(shape.length) : std::nullopt;
}

const OpcodeFacts* Candidate::find(uint8_t value) const {
    const auto found = std::ranges::lower_bound(opcodes, value, {}, &OpcodeFacts::value);
    return found != opcodes.end() && found->value == value ? &*found : nullptr;
}

}  // namespace ringside::discovery
