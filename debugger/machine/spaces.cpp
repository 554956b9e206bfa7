#include "machine/spaces.h"

#include <fmt/core.h>

#include "session/session.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::machine {
namespace {

std::string nametable_byte_name(size_t address) {
    const size_t index = address % 0x400;
    if (index >= 0x3C0) return fmt::format("attributes {},{}", index % 8, index / 8 % 8);
    return fmt::format("tile at {},{}", index % 32, index / 32);
}

bool is_for_cpu(Space space) {
    return space == Space::Cpu || space == Space::Ram || space == Space::PrgRam ||
           space == Space::PrgRom;
}

}  // namespace

std::optional<uint16_t> cpu_address_of(const Console& console, Cell cell) {
    constexpr size_t kPage = 0x800;
    if (cell.space == Space::Cpu || cell.space == Space::Ram) return cell.address;
    for (size_t page = 0x10000 - kPage; page >= 0x5000; page -= kPage) {
        const size_t address = page + cell.address % kPage;
        if (console.resolve({Space::Cpu, address}) == cell) return address;
    }
    return std::nullopt;
}

std::optional<uint16_t> frozen_address(const Console& console, Cell cell) {
    for (const Cheat& cheat : console.cheats()) {
        const Cell held = console.resolve({Space::Cpu, cheat.address});
        if (held.space != Space::PrgRom && held == console.resolve(cell)) return cheat.address;
    }
    return std::nullopt;
}

std::string cell_name(const Console& console, Cell cell, const Labels& labels) {
    constexpr std::string_view kSpriteBytes[] = {"y", "tile", "attributes", "x"};
    if (const std::optional<uint16_t> address = cpu_address_of(console, cell)) {
        return labels.name_of(Location::of(console, *address));
    }
    const auto [space, address] = console.resolve(cell);
    switch (space) {
        case Space::PrgRom: return labels.name_of({0x8000, address});
        case Space::Chr:
            return fmt::format("tile ${:02X}, row {}", address / 16 % 256, address % 8);
        case Space::Nametables: return nametable_byte_name(address);
        case Space::Oam: return fmt::format("sprite {} {}", address / 4, kSpriteBytes[address % 4]);
        case Space::Palette:
            return fmt::format("{} {}, colour {}", address < 16 ? "background" : "sprite",
                               address / 4 % 4, address % 4);
        default: return {};
    }
}

Cell locate_cell(std::string_view text, Space space, const Console& console, const Labels& labels) {
    const std::optional<int64_t> number = parse_hex(trim(text));
    if (space != Space::Cpu && number && static_cast<size_t>(*number) < console.size(space)) {
        return {space, static_cast<size_t>(*number)};
    }
    if (space != Space::Cpu && (number || !is_for_cpu(space))) {
        throw Error(fmt::format("{} is not an address in {}, which has ${:X} bytes",
                                in_quotes(text), name_of(space).title, console.size(space)));
    }
    const Location location = labels.locate(text);
    if (location.offset && location != Location::of(console, location.address)) {
        return {Space::PrgRom, *location.offset};
    }
    const Cell on_bus{Space::Cpu, location.address};
    return console.resolve(on_bus).space == space ? console.resolve(on_bus) : on_bus;
}

std::shared_ptr<const Rom> rom_with(const Rom& rom, Cell memory, uint8_t value) {
    const bool is_chr = memory.space == Space::Chr && !rom.chr.empty();
    if (memory.space != Space::PrgRom && !is_chr) return nullptr;
    auto edited = std::make_shared<Rom>(rom);
    (is_chr ? edited->chr : edited->prg).at(memory.address) = value;
    return edited;
}

void write_cell(session::Session& session, Cell cell, uint8_t value) {
    const auto [space, address] = session.console().resolve(cell);
    if (auto rom = rom_with(*session.console().rom(), {space, address}, value)) {
        return session.replace_rom(std::move(rom));
    }
    if (space == Space::Cpu) throw Error(fmt::format("There is no memory at ${:04X}.", address));
    session.input().edit(history::MemoryEdit{space, address, value});
}

}  // namespace ringside::machine
