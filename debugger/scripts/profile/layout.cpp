#include "scripts/profile/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "ringside/console.h"
#include "ringside/error.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

constexpr uint32_t kAddressSpace = 0x10000;

uint32_t fixed_start(const Layout& layout) {
    return kAddressSpace - static_cast<uint32_t>(layout.fixed_banks.size()) * layout.bank_size;
}

uint32_t window_of(const Layout& layout, uint32_t bank) {
    const auto own = layout.bank_windows.find(bank);
    return own == layout.bank_windows.end() ? layout.window : own->second;
}

}  // namespace

Position Position::of(const Console& console, uint16_t address) {
    const auto offset = console.prg_offset(address);
    return offset ? rom(*offset) : ram(address);
}

uint32_t Layout::bank(Position position) const {
    return position.in_ram ? 0 : position.value / bank_size;
}

uint32_t Layout::address(Position position) const {
    if (position.in_ram) return position.value;
    const auto fixed = std::find(fixed_banks.begin(), fixed_banks.end(), bank(position));
    const auto place = static_cast<uint32_t>(fixed - fixed_banks.begin());
    const uint32_t start = fixed == fixed_banks.end() ? window_of(*this, bank(position))
                                                      : fixed_start(*this) + place * bank_size;
    return start + position.value % bank_size;
}

Position Layout::position(uint32_t bank, uint32_t address) const {
    if (address < window) return Position::ram(address);
    if (address >= fixed_start(*this) && address < kAddressSpace) {
        const uint32_t distance = address - fixed_start(*this);
        return Position::rom(fixed_banks[distance / bank_size] * bank_size + distance % bank_size);
    }
    return Position::rom(bank * bank_size + (address - window_of(*this, bank)));
}

std::optional<uint32_t> Layout::stored_at(Position position) const {
    if (!position.in_ram) return position.value;
    for (const RamCopy& copy : ram_copies) {
        const uint32_t distance = position.value - copy.address;
        if (distance < copy.source.size) return copy.source.start.value + distance;
    }
    return std::nullopt;
}

std::string Layout::text(Position position) const {
    if (position.in_ram) return fmt::format("RAM:{:04X}", position.value);
    return fmt::format("{:X}:{:04X}", bank(position), address(position));
}

Position Layout::parse(std::string_view text) const {
    std::string_view rest = text;
    const std::string_view bank_text = trim(take_until(rest, ':'));
    const auto bank = parse_hex(bank_text);
    const auto address = parse_hex(trim(rest));
    constexpr int64_t kHighest = std::numeric_limits<int32_t>::max();
    if (address && *address < kAddressSpace && equal_ignoring_case(bank_text, "ram")) {
        return Position::ram(*address);
    }
    if (!bank || !address || *address > kHighest || *bank > kHighest / bank_size) {
        throw Error(
            fmt::format("expected bank:address in hex, such as 5:9D93, not {}", in_quotes(text)));
    }
    const Position first = Position::rom(*bank * bank_size);
    const uint32_t start = this->address(first);
    if (*address < start || *address - start >= bank_size) {
        throw Error(fmt::format("bank {:X} has the addresses {:04X} to {:04X}, not {:04X}", *bank,
                                start, start + bank_size - 1, *address));
    }
    return first + (*address - start);
}

}  // namespace ringside::scripts
