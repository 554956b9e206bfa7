#include "boards/probe.h"

namespace ringside::test {
namespace {

constexpr uint8_t kTallSprites = 0x20;

// Noise in both nametables and in the sprites, each palette entry in a colour of its own.
Probe shown(Probe probe, uint8_t control, uint8_t scroll_x = 0, uint8_t scroll_y = 0) {
    for (int entry = 0; entry < 32; entry++) {
        probe.ppu_write(0x3F00 + entry, entry / 12 * 16 + entry % 12 + 1);
    }
    probe.ppu_fill(0x2000, 0).ppu_fill(0x2400, 1).write(0x2003, 0).write(0x4014, 0xFB);
    return probe.write(0x2000, control)
        .write(0x2005, scroll_x)
        .write(0x2005, scroll_y)
        .write(0x2001, 0x1E);
}

Probe latch_picture(int mapper) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = 128});
    probe.write(0xB000, 1).write(0xC000, 2).write(0xD000, 3).write(0xE000, 4).write(0xF000, 0);
    return shown(probe.ppu_read(0x0FD8, 0), 0x10, 37);
}

Probe mmc5_picture(uint8_t ex_ram_mode, uint8_t nametables) {
    Probe probe({.mapper = 5, .prg = 128, .chr = 512, .prg_ram = 8});
    probe.write(0x5101, 3).write(0x5106, 0x42).write(0x5107, 1).write(0x5105, nametables);
    for (int index = 11; index >= 0; index--) probe.write(0x5120 + index, 20 + index * 7);
    return probe.write(0x5104, 2).fill(0x5C00, 2).write(0x5104, ex_ram_mode);
}

Probe side_panel(uint8_t control) {
    return mmc5_picture(0, 0x44).write(0x5200, control).write(0x5201, 40).write(0x5202, 9);
}

}  // namespace

std::vector<BoardCase> picture_cases() {
    return {
        {"Mmc2", latch_picture(9)},
        {"Mmc4", latch_picture(10)},
        {"Mmc5ShortSprites", shown(mmc5_picture(0, 0x44), 0x10, 77, 13)},
        {"Mmc5TallSprites", shown(mmc5_picture(0, 0x44), kTallSprites, 77, 13)},
        {"Mmc5AllNametables", shown(mmc5_picture(0, 0xE4), kTallSprites, 130, 100)},
        {"Mmc5TileAttributes", shown(mmc5_picture(1, 0x44).write(0x5130, 1), kTallSprites, 21, 50)},
        {"Mmc5LeftPanel", shown(side_panel(0x80 | 10), kTallSprites, 64, 16)},
        {"Mmc5RightPanel", shown(side_panel(0xC0 | 20), kTallSprites, 64, 16)},
    };
}

}  // namespace ringside::test
