#include "machine/banks.h"

namespace ringside::machine {

Location Location::of(const Console& console, uint16_t address) {
    return {address, std::optional<uint32_t>(console.prg_offset(address))};
}

Banks::Banks(const Console& console, const Location& shown) : console_(console) {
    if (!shown.offset || shown == Location::of(console, shown.address)) return;
    const uint32_t into_bank = shown.offset.value() % console.rom()->prg_bank_size;
    other_ = Location{static_cast<uint16_t>(shown.address - into_bank), *shown.offset - into_bank};
}

Location Banks::locate(uint16_t address) const {
    const Rom& rom = *console_.rom();
    if (other_ && static_cast<uint16_t>(address - other_->address) < rom.prg_bank_size) {
        const uint16_t into_bank = address - other_->address;
        return {address, (other_->offset.value_or(0) + into_bank) % rom.prg.size()};
    }
    return Location::of(console_, address);
}

uint8_t Banks::peek(uint16_t address) const {
    if (is_live()) return console_.peek(address);
    const std::optional<uint32_t> offset = locate(address).offset;
    return offset ? console_.rom()->prg[*offset] : console_.peek(address);
}

}  // namespace ringside::machine
