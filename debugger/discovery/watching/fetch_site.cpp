#include "discovery/watching/fetch_site.h"

namespace ringside::discovery {

Place place_of(const Console& console, uint16_t address) {
    return {scripts::Position::of(console, address), address};
}

bool FetchSite::is_reached(const Console& console, uint16_t address) const {
    if (address != read.address || scripts::Position::of(console, address) != read.position)
        return false;
    if (!call) return true;
    const uint8_t top = console.registers().s + stack_depth;
    const auto stacked = [&](uint8_t place) { return console.peek(0x100 | place); };
    return (stacked(top - 1) | stacked(top) << 8) == return_word();
}

uint8_t FetchSite::index(const Console& console) const {
    if (mode == AddressMode::Absolute) return 0;
    const bool is_x = mode == AddressMode::IndirectX || mode == AddressMode::AbsoluteX;
    return is_x ? console.registers().x : console.registers().y;
}

uint16_t FetchSite::base(const Console& console) const {
    if (!has_pointer) return operand;
    const uint16_t low =
        mode == AddressMode::IndirectX ? (operand + index(console)) & 0xFF : operand;
    return console.peek(low) | console.peek(low + 1) << 8;
}

uint16_t FetchSite::address_read(const Console& console) const {
    return base(console) + (mode == AddressMode::IndirectX ? 0 : index(console));
}

bool FetchSite::reads_like(const FetchSite& other) const {
    return mode == other.mode && operand == other.operand && has_pointer == other.has_pointer;
}

uint16_t PositionCells::value(const Console& console) const {
    const auto byte = [&](std::optional<uint16_t> cell) { return cell ? console.peek(*cell) : 0; };
    return table + (byte(low) | byte(high) << 8) + byte(index);
}

}  // namespace ringside::discovery
