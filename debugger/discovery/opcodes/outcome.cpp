#include "discovery/opcodes/outcome.h"

#include <algorithm>

namespace ringside::discovery {

std::optional<int> Outcome::step() const {
    return next ? std::optional(*next - from.place.address) : std::nullopt;
}

bool Outcome::is_read_up_to_next() const {
    return run && step() > 0 && step() <= run->extent && !run->hands_over;
}

uint16_t Outcome::operand_of(const Target& target) const {
    const uint8_t* bytes = &from.bytes[target.offset];
    switch (target.kind) {
        case Target::Kind::LabelAndIndex: return (bytes[0] | bytes[1] << 8) + bytes[2];
        case Target::Kind::Label: return bytes[0] | bytes[1] << 8;
        case Target::Kind::BigEndianLabel: return bytes[0] << 8 | bytes[1];
        case Target::Kind::Index: return from.base.address + bytes[0];
        default: return from.place.address + static_cast<int8_t>(bytes[0]);
    }
}

bool Outcome::goes_to(const Target& target) const {
    return next == static_cast<uint16_t>(operand_of(target) + target.bias);
}

bool Outcome::goes_to_any(const std::vector<Target>& targets) const {
    return std::ranges::any_of(targets, [&](const Target& target) { return goes_to(target); });
}

bool Outcome::goes_straight_on(const std::vector<Target>& targets) const {
    constexpr int kLongestUnread = 20;
    const bool is_near = step() > 0 && (step() <= kLongestUnread || is_read_up_to_next());
    return is_near && !(run && run->hands_over) && !goes_to_any(targets);
}

}  // namespace ringside::discovery
