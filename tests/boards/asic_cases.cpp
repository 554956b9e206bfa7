// MMC1, MMC2, MMC4 and FME-7. Expected values: each chip's page on the NESdev wiki.
#include "boards/probe.h"

namespace ringside::test {
namespace {

constexpr uint16_t kMmc1Control = 0x8000;
constexpr uint16_t kMmc1LowChr = 0xA000;
constexpr uint16_t kMmc1HighChr = 0xC000;
constexpr uint16_t kMmc1Prg = 0xE000;

Probe& shift_in(Probe& probe, uint16_t address, int value) {
    for (int bit = 0; bit < 5; bit++) probe.write(address, value >> bit & 1);
    return probe;
}

Probe mmc1_probe() {
    Probe probe({.mapper = 1, .prg = 256, .chr = 128, .prg_ram = 8});
    shift_in(probe, kMmc1Prg, 5).prg({10, 11, 30, 31});
    shift_in(shift_in(probe, kMmc1LowChr, 7), kMmc1HighChr, 20);
    shift_in(probe, kMmc1Control, 0x1A).prg({0, 1, 10, 11}).mirroring("ABAB");
    probe.chr({28, 29, 30, 31, 80, 81, 82, 83});
    shift_in(probe, kMmc1Control, 0x03).prg({8, 9, 10, 11}).mirroring("AABB");
    probe.chr({24, 25, 26, 27, 28, 29, 30, 31});
    shift_in(probe, kMmc1Control, 0x00).mirroring("AAAA");
    // Bit 7 drops a half-loaded value and fixes the last bank again.
    probe.write(kMmc1Prg, 1).write(kMmc1Prg, 0x80);
    shift_in(probe, kMmc1Prg, 2).prg({4, 5, 30, 31}).write(0x6000, 33).read(0x6000, 33);
    shift_in(probe, kMmc1Prg, 0x12).read(0x6000, Probe::kOpenBus).write(0x6000, 44);
    return shift_in(probe, kMmc1Prg, 2).read(0x6000, 33);
}

Probe surom_probe() {
    Probe probe({.mapper = 1, .prg = 512, .nes2 = false});
    shift_in(shift_in(probe, kMmc1Prg, 3), kMmc1LowChr, 0x10).prg({38, 39, 62, 63});
    return shift_in(probe, kMmc1LowChr, 0).prg({6, 7, 30, 31});
}

Probe banked_ram_probe(int kib, int shift) {
    Probe probe({.mapper = 1, .prg = kib * 16, .prg_ram = kib});
    for (int bank = 0; bank < kib / 8; bank++) {
        shift_in(probe, kMmc1LowChr, bank << shift).write(0x7000, 50 + bank);
    }
    for (int bank = 0; bank < kib / 8; bank++) {
        shift_in(probe, kMmc1LowChr, bank << shift).read(0x7000, 50 + bank);
    }
    return probe;
}

Probe snrom_probe() {
    Probe probe({.mapper = 1, .prg = 256, .prg_ram = 8});
    shift_in(probe.write(0x6000, 9), kMmc1LowChr, 0x10).read(0x6000, Probe::kOpenBus);
    return shift_in(probe, kMmc1LowChr, 0).read(0x6000, 9);
}

Probe serom_probe() {
    Probe probe({.mapper = 1, .submapper = 5, .chr = 16});
    return shift_in(probe, kMmc1Prg, 1).prg({0, 1, 2, 3});
}

Probe mmc1a_probe() {
    Probe probe({.mapper = 155, .prg = 256, .prg_ram = 8});
    return shift_in(probe, kMmc1Prg, 0x1A).prg({20, 21, 30, 31}).write(0x6000, 33).read(0x6000, 33);
}

// PRG is locked until bit 4 has fallen and risen.
Probe nes_event_probe(bool checks_lock) {
    Probe probe({.mapper = 105, .prg = 256, .prg_ram = 8});
    shift_in(probe, kMmc1LowChr, 0x04);
    if (checks_lock) probe.prg({0, 1, 2, 3});
    shift_in(probe, kMmc1LowChr, 0x14).prg({8, 9, 10, 11});
    return shift_in(shift_in(probe, kMmc1LowChr, 0x18), kMmc1Prg, 2).prg({20, 21, 30, 31});
}

Probe latch_probe(int mapper) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = 128});
    // One read of $2007, which returns the zero that was fetched before it.
    const auto fetch = [&](uint16_t address) -> Probe& {
        probe.ppu_read(0x2000, 0).write(0x2006, address >> 8).write(0x2006, address);
        return probe.read(0x2007, 0);
    };
    probe.ppu_write(0x2000, 0).ppu_write(0x2001, 0).write(0xA000, 3);
    mapper == 9 ? probe.prg({3, 13, 14, 15}) : probe.prg({6, 7, 14, 15});
    probe.write(0xB000, 1).write(0xC000, 2).write(0xD000, 3).write(0xE000, 4);
    fetch(0x0FD8), fetch(0x1FE8).chr({4, 5, 6, 7, 16, 17, 18, 19});
    fetch(0x0FE8), fetch(0x1FDF).chr({8, 9, 10, 11, 12, 13, 14, 15});
    fetch(0x0FD0), fetch(0x1FE7).chr({8, 9, 10, 11, 12, 13, 14, 15});
    return probe.write(0xF000, 1).mirroring("AABB").write(0xF000, 0).mirroring("ABAB");
}

Probe& command(Probe& probe, int index, uint8_t value) {
    return probe.write(0x8000, index).write(0xA000, value);
}

Probe fme7_probe() {
    Probe probe({.mapper = 69, .prg = 256, .chr = 256, .prg_ram = 8});
    for (int page = 0; page < 8; page++) command(probe, page, 200 + page * 3);
    probe.chr({200, 203, 206, 209, 212, 215, 218, 221});
    command(command(command(probe, 9, 7), 10, 20), 11, 3).prg({7, 20, 3, 31});
    command(probe, 8, 0x09).read(0x6000 + Probe::kMark, 9);
    command(probe, 8, 0xC0).write(0x6000, 5).read(0x6000, 5);
    command(probe, 12, 0).mirroring("ABAB");
    command(probe, 12, 1).mirroring("AABB");
    return command(probe, 12, 3).mirroring("AAAA");
}

Probe fme7_disabled_ram_probe() {
    Probe probe({.mapper = 69, .prg = 128, .chr = 8, .prg_ram = 8});
    return command(probe, 8, 0x40).read(0x6000, Probe::kOpenBus);
}

Probe fme7_irq_probe() {
    Probe probe({.mapper = 69, .prg = 128, .chr = 8});
    command(command(probe, 14, 5000 & 0xFF), 15, 5000 >> 8);
    command(probe, 13, 0x01).await_irq(Probe::kNoIrq, 2);  // enabled, but not counting
    command(probe, 13, 0x81).await_irq(5000 - Probe::kStartOfWait);
    probe.await_irq(0);  // until it is acknowledged
    command(command(probe, 13, 0x00), 15, 1);
    return command(probe, 13, 0x80).await_irq(Probe::kNoIrq, 2);  // counting, but not enabled
}

}  // namespace

std::vector<BoardCase> asic_cases() {
    return {
        {"Mmc1", mmc1_probe()},
        {"Surom", surom_probe()},
        {"Sorom", banked_ram_probe(16, 3)},
        {"Sxrom", banked_ram_probe(32, 2)},
        {"Snrom", snrom_probe(), "the second RAM enable"},
        {"Serom", serom_probe(), "submapper 5"},
        {"Mmc1a", mmc1a_probe()},
        {"NesEvent", nes_event_probe(false)},
        {"NesEventLock", nes_event_probe(true), "the lock"},
        {"Mmc2", latch_probe(9)},
        {"Mmc4", latch_probe(10)},
        {"Fme7", fme7_probe()},
        {"Fme7DisabledRam", fme7_disabled_ram_probe(), "the RAM enable"},
        {"Fme7Irq", fme7_irq_probe()},
    };
}

}  // namespace ringside::test
