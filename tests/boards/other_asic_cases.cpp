// The chips of Irem, Jaleco, Sunsoft and Taito. Expected values: each one's page on the NESdev
// wiki.
#include "boards/probe.h"

namespace ringside::test {
namespace {

Probe irem_banks(int mapper, int submapper = 0) {
    Probe probe({.mapper = mapper, .submapper = submapper, .prg = 256, .chr = 256});
    for (int page = 0; page < 8; page++) probe.write(0xB000 + page, 100 + page * 3);
    probe.chr({100, 103, 106, 109, 112, 115, 118, 121});
    return probe.write(0x8000, 7).write(0xA000, 20).prg({7, 20, 30, 31});
}

Probe h3001_probe() {
    Probe probe = irem_banks(65);
    probe.write(0x9001, 0x80).mirroring("AABB").write(0x9001, 0).mirroring("ABAB");
    probe.write(0x9005, 5000 >> 8)
        .write(0x9006, 5000 & 0xFF)
        .write(0x9004, 0)
        .await_irq(Probe::kNoIrq, 2);
    probe.write(0x9003, 0x80).await_irq(5000 - Probe::kStartOfWait);
    return probe.write(0x9003, 0x80).await_irq(Probe::kNoIrq, 18);
}

Probe ss88006_probe() {
    Probe probe({.mapper = 18, .prg = 256, .chr = 256, .prg_ram = 8});
    const auto set = [&](int address, int value) {
        probe.write(address, value & 15).write(address + 1, value >> 4);
    };
    set(0x8000, 7), set(0x8002, 28), set(0x9000, 19);
    for (int page = 0; page < 8; page++)
        set(0xA000 + page / 2 * 0x1000 + page % 2 * 2, 100 + page * 3);
    probe.prg({7, 28, 19, 31}).chr({100, 103, 106, 109, 112, 115, 118, 121});
    probe.write(0xF002, 0).mirroring("AABB").write(0xF002, 1).mirroring("ABAB").picks_screens(
        0xF002, 2, 3);
    probe.write(0x9002, 3).write(0x6000, 4).read(0x6000, 4);
    set(0xE000, 0xF0), set(0xE002, 0x13);
    for (const auto& [control, cycles] : {std::pair{1, 0x13F0}, {3, 0x3F0}, {5, 0xF0}}) {
        probe.write(0xF001, 0)
            .write(0xF000, 0)
            .write(0xF001, control)
            .await_irq(cycles - Probe::kStartOfWait);
    }
    return probe;
}

Probe sunsoft_banks(int mapper, uint16_t offset) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = 256, .prg_ram = mapper == 68 ? 8 : 0});
    for (int slot = 0; slot < 4; slot++)
        probe.write(0x8000 + slot * 0x1000 + offset, 20 + slot * 5);
    probe.chr({40, 41, 50, 51, 60, 61, 70, 71}).write(0xF000 + offset, 5).prg({10, 11, 14, 15});
    return probe.write(0xE000 + offset, 1).mirroring("AABB").picks_screens(0xE000 + offset, 2, 3);
}

Probe sunsoft3_probe() {
    Probe probe = sunsoft_banks(67, 0x800);
    probe.write(0xC800, 9).write(0xD800, 0).write(0xC800, 5000 >> 8).write(0xC800, 5000 & 0xFF);
    probe.write(0xD800, 0x10).await_irq(5000 - Probe::kStartOfWait);
    return probe.write(0xD800, 0).write(0x8000, 0).await_irq(Probe::kNoIrq, 1);
}

Probe sunsoft4_probe() {
    Probe probe = sunsoft_banks(68, 0);
    probe.write(0xC000, 3).write(0xD000, 0x85).write(0xE000, 0x10).nametables({131, 133, 131, 133});
    probe.write(0xE000, 0x11).ppu_write(0x2000, 0).nametables({131, 131, 133, 133});
    return probe.write(0xF000, 0x10).write(0x6000, 4).read(0x6000, 4);
}

Probe sunsoft4_slot_probe() {
    Probe probe({.mapper = 68, .submapper = 1, .prg = 144, .chr = 8});
    return probe.write(0xF000, 0x0A)
        .prg({4, 5, 14, 15})
        .write(0x6000, 0)
        .write(0xF000, 0)
        .prg({16, 17, 14, 15});
}

Probe tc0190_banks(int mapper, int submapper = 0) {
    Probe probe({.mapper = mapper, .submapper = submapper, .prg = 256, .chr = 256});
    probe.write(0x8000, 7)
        .write(0x8001, 20)
        .prg({7, 20, 30, 31})
        .write(0x8002, 33)
        .write(0x8003, 50);
    for (int page = 0; page < 4; page++) probe.write(0xA000 + page, 200 + page * 3);
    const uint16_t mirroring = mapper == 33 ? 0x8000 : 0xE000;
    probe.chr({66, 67, 100, 101, 200, 203, 206, 209});
    return probe.write(mirroring, 0x40).mirroring("AABB").write(mirroring, 0).mirroring("ABAB");
}

// Submapper 1 is from Mesen's notes on The Jetsons.
Probe tc0690_probe(int submapper) {
    Probe probe = tc0190_banks(48, submapper);
    probe.write(0x2000, 0x88).write(0x2001, 0x18).await_nmi();
    probe.write(0xC003, 0)
        .write(0xC000, 100 ^ 0xFF)
        .write(0xC001, 0)
        .write(0xC002, 0)
        .write(0x0200, 0);
    return probe.await_irq(cycles_to_sprite_fetch(99 + submapper))
        .write(0xC003, 0)
        .await_irq(Probe::kNoIrq);
}

Probe x1_banks(int mapper) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = 256});
    for (int index = 0; const int bank : {10, 200, 3, 99, 255, 42})
        probe.write(0x7EF0 + index++, bank);
    return probe.chr({10, 11, 200, 201, 3, 99, 255, 42});
}

Probe x1005_probe() {
    Probe probe = x1_banks(80);
    probe.write(0x7EFA, 7).write(0x7EFD, 2).write(0x7EFE, 9).prg({7, 2, 9, 15});
    probe.write(0x7EF6, 0).mirroring("AABB").write(0x7EF6, 1).mirroring("ABAB");
    probe.write(0x7EF8, 0xA3).write(0x7F05, 4).read(0x7F85, 4).write(0x7EF8, 0).write(0x7F05, 5);
    return probe.write(0x7EF8, 0xA3).read(0x7F05, 4);
}

Probe x1017_probe() {
    Probe probe = x1_banks(82);
    probe.write(0x7EFA, 7 << 2).write(0x7EFB, 2 << 2).write(0x7EFC, 9 << 2).prg({7, 2, 9, 15});
    return probe.write(0x7EF6, 2).mirroring("AABB").chr({3, 99, 255, 42, 10, 11, 200, 201});
}

Probe x1017_ram_probe() {
    Probe probe = x1_banks(82);
    for (int part = 0; const int key : {0xCA, 0x69, 0x84}) {
        const int address = 0x6000 + part * 0x800;
        probe.write(0x7EF7 + part, key)
            .write(address, key)
            .write(0x7EF7 + part, 0)
            .write(address, 1);
        probe.write(0x7EF7 + part++, key).read(address, key);
    }
    return probe;
}

}  // namespace

std::vector<BoardCase> other_asic_cases() {
    return {
        {"G101",
         irem_banks(32).write(0x9000, 3).write(0x8000, 7).prg({30, 20, 7, 31}).mirroring("AABB")},
        {"G101MajorLeague",
         irem_banks(32, 1).write(0x9000, 3).prg({7, 20, 30, 31}).mirroring("AAAA"),
         "the fixed PRG layout"},
        {"H3001", h3001_probe()},
        {"H3001Layout",
         irem_banks(65)
             .write(0x9000, 0x80)
             .prg({30, 20, 7, 31})
             .write(0x9001, 0x40)
             .mirroring("AAAA"),
         "these two bits"},
        {"Ss88006", ss88006_probe()},
        {"Sunsoft3", sunsoft3_probe()},
        {"Sunsoft4", sunsoft4_probe()},
        {"Sunsoft4SecondRom", sunsoft4_slot_probe()},
        {"Tc0190", tc0190_banks(33)},
        {"Tc0690", tc0690_probe(0), "this timing: it has submapper 1's"},
        {"Tc0690Submapper1", tc0690_probe(1)},
        {"X1005", x1005_probe()},
        {"X1005Mapper207", x1_banks(207).mirroring("AABB").write(0x7EF0, 0x80).mirroring("AAAA"),
         "two screens on this board"},
        {"X1017", x1017_probe()},
        {"X1017Ram", x1017_ram_probe(), "write protection"},
        {"X1017Mapper552",
         x1_banks(552)
             .write(0x7EFA, 0x20)
             .write(0x7EFB, 0x04)
             .write(0x7EFC, 0x18)
             .prg({1, 8, 6, 15}),
         "this mapper"},
    };
}

}  // namespace ringside::test
