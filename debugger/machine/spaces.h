// The console's memories by name, and edits to any byte of them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "machine/labels.h"

namespace ringside::machine {

struct SpaceName {
    Space space;
    std::string_view word;  // on the command line
    std::string_view title;
};

// In the order of Space.
inline constexpr std::array<SpaceName, 9> kSpaces{{
    {Space::Cpu, "cpu", "CPU bus"},
    {Space::Ppu, "ppu", "PPU bus"},
    {Space::Ram, "ram", "RAM"},
    {Space::PrgRom, "prg-rom", "PRG ROM"},
    {Space::PrgRam, "prg-ram", "PRG RAM"},
    {Space::Chr, "chr", "CHR"},
    {Space::Nametables, "nametables", "Nametables"},
    {Space::Oam, "oam", "Sprites (OAM)"},
    {Space::Palette, "palette", "Palette"},
}};

inline const SpaceName& name_of(Space space) { return kSpaces[static_cast<size_t>(space)]; }

// Where the CPU sees the byte now, if it does.
std::optional<uint16_t> cpu_address_of(const Console& console, Cell cell);
// The address by which a cheat holds this byte of RAM, if one does.
std::optional<uint16_t> frozen_address(const Console& console, Cell cell);
// Its label or field, or else what the hardware uses it for. Often empty.
std::string cell_name(const Console& console, Cell cell, const Labels& labels);
// Reads an address in hex or, if the CPU can see the space, whatever Labels::locate() does.
// A label in a bank that is switched out gives a cell of PRG ROM. Throws Error.
Cell locate_cell(std::string_view text, Space space, const Console& console, const Labels& labels);

// A copy of the ROM with one byte changed; null if the cell, once resolved, is not part of it.
std::shared_ptr<const Rom> rom_with(const Rom& rom, Cell memory, uint8_t value);
// An edit of RAM or of the running ROM, which becomes part of history. Throws Error for a register.
void write_cell(session::Session& session, Cell cell, uint8_t value);

}  // namespace ringside::machine
