// What a debugger can see of the chips.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ringside {

// Cpu and Ppu are the two buses as currently banked; the others are whole memories.
enum class Space : uint8_t { Cpu, Ppu, Ram, PrgRom, PrgRam, Chr, Nametables, Oam, Palette };

struct Cell {
    Space space = Space::Cpu;
    size_t address = 0;

    bool operator==(const Cell&) const = default;
};

struct Registers {
    uint16_t pc = 0;
    uint8_t a = 0;
    uint8_t x = 0;
    uint8_t y = 0;
    uint8_t s = 0;
    uint8_t p = 0;

    bool operator==(const Registers&) const = default;
};

struct PpuView {
    int scanline = 0;  // 0 is the first visible line; the pre-render line is the last
    int dot = 0;
    uint8_t control = 0;
    uint8_t mask = 0;
    uint8_t status = 0;
    uint8_t oam_address = 0;
    uint16_t vram_address = 0;    // "v"
    uint16_t scroll_address = 0;  // "t"
    uint8_t fine_x = 0;
    bool second_write = false;
};

// On the MMC2 and MMC4, each pattern table has two banks of 4 KiB, and the last of the tiles $FD
// and $FE to be fetched picks one.
struct ChrLatch {
    std::array<uint8_t, 2> banks{};
    int side = 0;
};
using ChrLatches = std::array<ChrLatch, 2>;

struct ChannelView {
    bool active = false;  // its length counter, or its sample, has not run out
    int period = 0;       // in CPU cycles per step of the waveform
    int volume = 0;       // 0-15
    int mode = 0;         // pulse duty, short noise, or looping sample
    int remaining = 0;    // length counter, or sample bytes
    int output = 0;       // 0-15; 0-127 for the sample channel
};

// Pulse 1, pulse 2, triangle, noise, sample.
using ApuView = std::array<ChannelView, 5>;

// A channel of a cart's own sound chip. Its texts are constants.
struct ExpansionChannelView {
    std::string_view name{};    // such as "VRC6 saw"
    int volume = 0;             // scaled to 0-15; 0 while it is silent
    double hertz = 0;           // 0 if it has no pitch
    std::string_view timbre{};  // such as "25% duty", or nothing
};

}  // namespace ringside
