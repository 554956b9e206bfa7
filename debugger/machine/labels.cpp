#include "machine/labels.h"

#include <fmt/core.h>

#include <algorithm>

#include "session/session.h"
#include "session/workspace.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside {
namespace {

constexpr int kFurthestLabel = 255;

Location without_mirror(Location location) {
    if (location.address < 0x2000) location.address %= 0x800;
    return location;
}

}  // namespace

std::string_view register_name(uint16_t address) {
    static constexpr std::string_view kPpu[] = {"PPUCTRL", "PPUMASK",   "PPUSTATUS", "OAMADDR",
                                                "OAMDATA", "PPUSCROLL", "PPUADDR",   "PPUDATA"};
    static constexpr std::string_view kApu[] = {
        "SQ1_VOL",   "SQ1_SWEEP", "SQ1_LO",     "SQ1_HI",   "SQ2_VOL",  "SQ2_SWEEP",
        "SQ2_LO",    "SQ2_HI",    "TRI_LINEAR", "",         "TRI_LO",   "TRI_HI",
        "NOISE_VOL", "",          "NOISE_LO",   "NOISE_HI", "DMC_FREQ", "DMC_RAW",
        "DMC_START", "DMC_LEN",   "OAMDMA",     "SND_CHN",  "JOY1",     "JOY2"};
    if (address < 0x2000 || address >= 0x4000 + std::size(kApu)) return {};
    return address < 0x4000 ? kPpu[address % 8] : kApu[address - 0x4000];
}

size_t counted_bank_size(const Session& session) {
    return session.profile() ? session.profile()->layout.bank_size
                             : session.console().rom()->prg_bank_size;
}

Location parse_bank_address(std::string_view text, const Session& session) {
    std::string_view rest = text;
    const std::optional<int64_t> bank = parse_hex(trim(take_until(rest, ':')));
    const std::optional<int64_t> address = parse_hex(trim(rest));
    if (!bank || !address || *address < 0x6000 || *address > 0xFFFF) {
        throw Error(
            fmt::format("expected bank:address in hex, such as 5:9D93, not {}", in_quotes(text)));
    }
    const size_t rom_size = session.console().size(Space::PrgRom);
    const size_t bank_size = counted_bank_size(session);
    const size_t last_bank = (rom_size - 1) / bank_size;
    if (static_cast<size_t>(*bank) > last_bank) {
        throw Error(fmt::format("{} is not in the ROM, whose last bank is {:X}", in_quotes(text),
                                last_bank));
    }
    return {static_cast<uint16_t>(*address), (*bank * bank_size + *address % bank_size) % rom_size};
}

std::string Labels::name_of(const Location& location) const {
    const Position position = without_mirror(location).position();
    std::string name = workspace_ ? note_at(workspace_->labels, position) : "";
    if (name.empty()) name = session_.symbols().name_of(location.address, location.offset);
    if (!name.empty()) return name;
    const Profile* profile = session_.profile().get();
    if (profile && position.in_ram && profile->field_at(position.value)) {
        return profile->address_text(position.value);
    }
    name = note_at(handlers, position);
    if (name.empty() && profile) name = note_at(profile->labels, position);
    return name.empty() ? std::string(register_name(location.address)) : name;
}

std::string Labels::label_at(const Location& location) const {
    const std::string name = name_of(location);
    return name.find('+') == std::string::npos ? name : "";
}

std::string Labels::comment_at(const Location& location) const {
    const Position position = without_mirror(location).position();
    const std::string own = workspace_ ? note_at(workspace_->comments, position) : "";
    const Symbol* symbol = session_.symbols().at(location.address, location.offset);
    return own.empty() && symbol ? symbol->comment : own;
}

std::string Labels::place_text(const Location& location) const {
    if (!location.offset) return fmt::format("{:04X}", location.address);
    return fmt::format("{:X}:{:04X}", *location.offset / counted_bank_size(session_),
                       location.address);
}

std::string Labels::describe(const Location& location) const {
    const Banks banks(session_.console(), location);
    const int furthest = location.offset ? kFurthestLabel : 0;
    for (int distance = 0; distance <= furthest; distance++) {
        const std::string label = label_at(banks.locate(location.address - distance));
        if (label.empty() || label.find('@') != std::string::npos)
            continue;  // a local label says little
        // Nothing tells where a handler ends.
        if (distance > 0 &&
            label == note_at(handlers, banks.locate(location.address - distance).position()))
            break;
        return fmt::format("{} {}{}", place_text(location), label,
                           distance == 0 ? "" : fmt::format("+{}", distance));
    }
    return place_text(location);
}

// Where the byte is switched in now, or else where it most likely would be.
Location Labels::in_rom(uint32_t offset) const {
    constexpr int kSmallestBank = 0x2000;
    for (int bank = 0xE000; bank >= 0x6000; bank -= kSmallestBank) {
        const Location now = Location::of(session_.console(), bank + offset % kSmallestBank);
        if (now.offset == offset) return now;
    }
    const ProfilePointer& profile = session_.profile();
    const uint32_t address = profile ? profile->layout.address(Position::rom(offset))
                                     : 0x8000 + offset % counted_bank_size(session_);
    return {static_cast<uint16_t>(address), offset};
}

std::vector<Symbol> Labels::as_symbols() const {
    std::vector<Symbol> symbols;
    if (!workspace_) return symbols;
    for (const auto& [position, label] : workspace_->labels) {
        symbols.push_back(position.in_ram ? Symbol{label, position.value}
                                          : Symbol{label, in_rom(position.value).address,
                                                   Symbol::Binding::PrgOffset, position.value});
    }
    return symbols;
}

Location Labels::locate(std::string_view text) const {
    text = trim(text);
    const Console& console = session_.console();
    for (const Notes* notes : {workspace_ ? &workspace_->labels : &handlers, &handlers}) {
        for (const auto& [position, label] : *notes) {
            if (!equal_ignoring_case(label, text)) continue;
            return position.in_ram ? Location::of(console, position.value) : in_rom(position.value);
        }
    }
    if (const Symbol* symbol = session_.symbols().find(text); symbol && symbol->is_in_rom()) {
        const Location now = Location::of(console, symbol->value);
        if (symbol->starts_at(now.address, now.offset)) return now;
        const Location place = in_rom(symbol->prg_offset.value_or(0));
        return {symbol->value ? static_cast<uint16_t>(symbol->value) : place.address, place.offset};
    }
    const Field* field = session_.profile() ? session_.profile()->find_field(text) : nullptr;
    if (field && field->address) return Location::of(console, *field->address);
    if (text.find(':') != std::string_view::npos && text.find('?') == std::string_view::npos) {
        return parse_bank_address(text, session_);
    }
    std::optional<int64_t> address = session_.names().find(text) ? std::nullopt : parse_hex(text);
    if (!address) address = Expression(text, session_.names()).evaluate(console);
    if (*address < 0 || *address > 0xFFFF) {
        throw Error(fmt::format("{} is not within $0000..$FFFF", in_quotes(text)));
    }
    return Location::of(console, *address);
}

}  // namespace ringside
