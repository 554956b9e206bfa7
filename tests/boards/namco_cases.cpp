// Namco's chips. Expected values: each mapper's page on the NESdev wiki.
#include "boards/probe.h"

namespace ringside::test {
namespace {

Probe namco108_variant(int mapper, int chr, std::initializer_list<int> banks) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = chr});
    return set_mmc3_banks(probe, banks).prg({9, 3, 14, 15});
}

Probe namco163_banks(const CartShape& shape) {
    Probe probe(shape);
    for (int page = 0; page < 8; page++) probe.write(0x8000 + page * 0x800, 100 + page * 3);
    probe.chr({100, 103, 106, 109, 112, 115, 118, 121});
    return probe.write(0xE000, 7)
        .write(0xE800, 20)
        .write(0xF000, 3)
        .prg({7, 20, 3, shape.prg / 8 - 1});
}

constexpr CartShape kNamco163 = {.mapper = 19, .prg = 512, .chr = 256, .prg_ram = 8};

Probe namco163_probe() {
    Probe probe = namco163_banks(kNamco163);
    probe.write(0xC000, 0xE0)
        .write(0xC800, 0xE1)
        .write(0xD000, 0xFF)
        .write(0xD800, 0xFE)
        .mirroring("ABBA");
    probe.write(0xC000, 9).write(0xC800, 0xDF).nametables({9, 0xDF});
    // The probe's store reads its address first, and that steps it too.
    probe.write(0xF800, 5).write(0x4800, 11).write(0xF800, 0x85).write(0x4800, 12);
    probe.write(0xF800, 0x85).read(0x4800, 11).read(0x4800, 12);
    return probe.write(0xF800, 5).read(0x4800, 11).read(0x4800, 11);
}

// Bits 6 and 7 of $E800 make the top banks ROM again, for one pattern table each.
Probe namco163_vram_patterns_probe() {
    Probe probe(kNamco163);
    probe.write(0xC000, 0xE1)
        .ppu_write(0x2000, 77)
        .write(0xE800, 0)
        .write(0x8000, 0xE1)
        .write(0xA000, 0xE1);
    return probe.ppu_read(0, 77)
        .write(0xE800, 0x40)
        .write(0x8000, 0xE1)
        .ppu_read(0, 0xE1)
        .ppu_read(0x1000, 77);
}

Probe namco163_protection_probe() {
    Probe probe(kNamco163);
    probe.write(0xF800, 0x40)
        .write(0x6000, 1)
        .write(0x6800, 1)
        .write(0xF800, 0x42)
        .write(0x6000, 2)
        .write(0x6800, 2);
    return probe.write(0xF800, 0).write(0x6000, 3).read(0x6000, 2).read(0x6800, 1);
}

Probe namco163_irq_probe() {
    Probe probe(kNamco163);
    probe.write(0x5000, 0x12).write(0x5800, 0x70).read(0x5000, 0x12).await_irq(Probe::kNoIrq, 2);
    probe.write(0x5800, 0xF0).await_irq(0x7FFF - 0x7012 - Probe::kStartOfWait).read(0x5000, 0xFF);
    return probe.write(0x5800, 0).await_irq(Probe::kNoIrq, 1);
}

Probe namco175_probe(int submapper) {
    Probe probe = namco163_banks(
        {210, submapper, 512, 256, 2, 0, CartShape::kVertical | CartShape::kBattery});
    probe.write(0xC000, 1).write(0x6000, 4).read(0x6800, 4).write(0xC000, 0).write(0x6000, 5);
    return probe.write(0xC000, 1).read(0x6000, 4).write(0xE000, 0xC0).mirroring("ABAB");
}

Probe namco340_probe(int submapper) {
    Probe probe = namco163_banks({.mapper = 210, .submapper = submapper, .prg = 256, .chr = 256});
    return probe.write(0xE000, 0x40)
        .mirroring("ABAB")
        .write(0xE000, 0xC0)
        .mirroring("AABB")
        .picks_screens(0xE000, 0, 0x80);
}

}  // namespace

std::vector<BoardCase> namco_cases() {
    const auto banks = {10, 52, 3, 41, 63, 20, 9, 3};
    return {
        {"Namco3446", namco108_variant(76, 128, banks).chr({6, 7, 82, 83, 126, 127, 40, 41})},
        {"Namco3433", namco108_variant(88, 128, banks).chr({10, 11, 52, 53, 67, 105, 127, 84})},
        {"Namco3453", namco108_variant(154, 128, banks)
                          .chr({10, 11, 52, 53, 67, 105, 127, 84})
                          .picks_screens(0x8000, 0, 0x40)},
        {"Namco3425", namco108_variant(95, 32, banks).chr({10, 11, 20, 21, 3, 9, 31, 20})},
        {"Namco3425Mirroring",
         namco108_variant(95, 32, banks)
             .mirroring("AABB")
             .write(0x8000, 0)
             .write(0x8001, 0x20)
             .mirroring("AAAA"),
         "this wiring: all six CHR banks set its nametables"},
        {"Namco163", namco163_probe()},
        {"Namco163PatternsInVram", namco163_vram_patterns_probe(), "patterns in the console's RAM"},
        {"Namco163Protection", namco163_protection_probe(), "write protection"},
        {"Namco163Irq", namco163_irq_probe()},
        {"Namco175", namco175_probe(1)},
        {"Namco175WithoutSubmapper", namco175_probe(0), "this guess"},
        {"Namco340", namco340_probe(2)},
        {"Namco340WithoutSubmapper", namco340_probe(0)},
    };
}

}  // namespace ringside::test
