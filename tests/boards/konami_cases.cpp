// Konami's VRC chips. Expected values: each chip's page on the NESdev wiki, and "VRC IRQ".
#include "boards/probe.h"

namespace ringside::test {
namespace {

// What each of a group's four registers adds to its address.
using Offsets = std::array<int, 4>;
constexpr Offsets kVrc4a = {0, 2, 4, 6};
constexpr Offsets kVrc4b = {0, 2, 1, 3};
constexpr Offsets kVrc4c = {0, 0x40, 0x80, 0xC0};
constexpr Offsets kVrc4d = {0, 8, 4, 12};
constexpr Offsets kVrc4e = {0, 4, 8, 12};
constexpr Offsets kVrc4f = {0, 1, 2, 3};

// Once the reload value is 216: 40 lines, and 40 more if the acknowledgement lets it go on.
Probe& expect_vrc_irq(Probe& probe, uint16_t control, uint16_t acknowledge) {
    constexpr int kLines = 40 * 341 / 3;
    constexpr int kFromIrqToWaiting = 275;
    probe.write(control, 3).await_irq(kLines - Probe::kStartOfWait);
    probe.write(acknowledge, 0).await_irq(kLines - kFromIrqToWaiting);
    probe.write(control, 6).await_irq(0);  // 40 cycles
    return probe.write(acknowledge, 0).await_irq(Probe::kNoIrq, 2);
}

Probe vrc2_probe(int mapper, int submapper, const Offsets& at) {
    Probe probe(
        {.mapper = mapper, .submapper = submapper, .prg = 128, .chr = mapper == 22 ? 128 : 256});
    probe.write(0x8000, 7).write(0xA000, 12).prg({7, 12, 14, 15});
    for (int page = 0; page < 8; page++) {
        const int bank = (100 + page * 3) * (mapper == 22 ? 2 : 1);
        const int group = 0xB000 + page / 2 * 0x1000;
        probe.write(group + at[page % 2 * 2], bank & 15)
            .write(group + at[page % 2 * 2 + 1], bank >> 4);
    }
    probe.chr({100, 103, 106, 109, 112, 115, 118, 121});
    return probe.write(0x9000, 1).mirroring("AABB").write(0x9000, 0).mirroring("ABAB");
}

Probe vrc4_probe(int mapper, int submapper, const Offsets& at) {
    Probe probe = vrc2_probe(mapper, submapper, at);
    probe.write(0x9000 + at[2], 2).prg({14, 12, 7, 15}).picks_screens(0x9000, 2, 3);
    probe.write(0xF000, 216 & 15).write(0xF000 + at[1], 216 >> 4);
    return expect_vrc_irq(probe, 0xF000 + at[2], 0xF000 + at[3]);
}

Probe vrc4_ram_probe() {
    Probe probe({.mapper = 21, .submapper = 2, .prg = 128, .chr = 8, .prg_ram = 8});
    probe.write(0x9080, 1).write(0x6000, 5).write(0x9080, 0).read(0x6000, Probe::kOpenBus);
    return probe.write(0x9080, 1).read(0x6000, 5);
}

Probe vrc2_latch_probe() {
    Probe probe({.mapper = 23, .submapper = 3, .prg = 128, .chr = 8});
    probe.write(0x6000, 0xFF).read(0x6100, 0x61).write(0x6000, 0).read(0x6100, 0x60);
    return probe.write(0x9000, 0xFF).mirroring("AABB");
}

Probe vrc1_probe() {
    Probe probe({.mapper = 75, .prg = 128, .chr = 128});
    probe.write(0x8000, 3).write(0xA000, 9).write(0xC000, 4).prg({3, 9, 4, 15});
    probe.write(0xE000, 2)
        .write(0xF000, 5)
        .write(0x9000, 3)
        .chr({72, 73, 74, 75, 20})
        .mirroring("AABB");
    return probe.write(0x9000, 4).chr({8, 9, 10, 11, 84}).mirroring("ABAB");
}

Probe vrc3_probe() {
    Probe probe({.mapper = 73, .prg = 128, .prg_ram = 8});
    probe.write(0xF000, 5).prg({10, 11, 14, 15}).write(0x6000, 4).read(0x6000, 4);
    probe.write(0x8000, 0).write(0x9000, 0).write(0xA000, 0).write(0xB000, 0xF);
    probe.write(0xC000, 2).await_irq(0x1000 - Probe::kStartOfWait);
    return probe.write(0xD000, 0).await_irq(Probe::kNoIrq, 1);
}

Probe vrc3_short_probe() {
    return Probe({.mapper = 73, .prg = 128}).write(0xC000, 6).await_irq(256 - Probe::kStartOfWait);
}

Probe vrc6_banks(int mapper) {
    const Offsets& at = mapper == 24 ? kVrc4f : kVrc4b;
    Probe probe({.mapper = mapper, .prg = 256, .chr = 256, .prg_ram = 8});
    for (int page = 0; page < 8; page++)
        probe.write(0xD000 + page / 4 * 0x1000 + at[page % 4], 100 + page * 3);
    return probe;
}

Probe vrc6_probe(int mapper) {
    const Offsets& at = mapper == 24 ? kVrc4f : kVrc4b;
    Probe probe = vrc6_banks(mapper);
    probe.write(0x8000, 5).write(0xC000, 21).prg({10, 11, 21, 31});
    probe.write(0xB003, 0xA0).chr({100, 103, 106, 109, 112, 115, 118, 121}).mirroring("ABAB");
    probe.write(0x6000, 4).read(0x6000, 4).write(0xB003, 0x24).mirroring("AABB");
    probe.picks_screens(0xB003, 0x28, 0x2C).write(0xF000, 216);
    return expect_vrc_irq(probe, 0xF000 + at[1], 0xF000 + at[2]);
}

Probe vrc6_styles_probe() {
    Probe probe = vrc6_banks(24);
    probe.write(0xB003, 0x21).chr({100, 101, 102, 103, 106, 107, 108, 109});
    probe.write(0xB003, 0x02).chr({100, 103, 106, 109, 112, 112, 115, 115});
    probe.write(0xB003, 0x31).nametables({112, 115, 118, 121});
    probe.write(0xB003, 0x30).nametables({118, 119, 120, 121});
    return probe.write(0xB003, 0x33).nametables({118, 120, 119, 121});
}

Probe vrc7_probe(int submapper, int second) {
    Probe probe({.mapper = 85, .submapper = submapper, .prg = 512, .chr = 256, .prg_ram = 8});
    probe.write(0x8000, 7).write(0x8000 + second, 50).write(0x9000, 3).prg({7, 50, 3, 63});
    for (int page = 0; page < 8; page++)
        probe.write(0xA000 + page / 2 * 0x1000 + page % 2 * second, 100 + page);
    probe.chr({100, 101, 102, 103, 104, 105, 106, 107});
    probe.write(0xE000, 0x81)
        .mirroring("AABB")
        .write(0x6000, 4)
        .read(0x6000, 4)
        .picks_screens(0xE000, 2, 3);
    return expect_vrc_irq(probe.write(0xE000 + second, 216), 0xF000, 0xF000 + second);
}

}  // namespace

std::vector<BoardCase> konami_cases() {
    return {
        {"Vrc1", vrc1_probe()},
        {"Vrc2a", vrc2_probe(22, 0, kVrc4b)},
        {"Vrc2b", vrc2_probe(23, 3, kVrc4f)},
        {"Vrc2c", vrc2_probe(25, 3, kVrc4b)},
        {"Vrc2Latch", vrc2_latch_probe(), "open bus around the bit"},
        {"Vrc3", vrc3_probe()},
        {"Vrc3EightBits", vrc3_short_probe(), "this mode"},
        {"Vrc4a", vrc4_probe(21, 1, kVrc4a)},
        {"Vrc4b", vrc4_probe(25, 1, kVrc4b)},
        {"Vrc4c", vrc4_probe(21, 2, kVrc4c)},
        {"Vrc4d", vrc4_probe(25, 2, kVrc4d)},
        {"Vrc4e", vrc4_probe(23, 2, kVrc4e)},
        {"Vrc4f", vrc4_probe(23, 1, kVrc4f)},
        {"Vrc4aWithoutSubmapper", vrc4_probe(21, 0, kVrc4a)},
        {"Vrc4bWithoutSubmapper", vrc4_probe(25, 0, kVrc4b)},
        {"Vrc4cWithoutSubmapper", vrc4_probe(21, 0, kVrc4c),
         "this wiring, which it takes from its database"},
        {"Vrc4dWithoutSubmapper", vrc4_probe(25, 0, kVrc4d),
         "this wiring, which it takes from its database"},
        {"Vrc4eWithoutSubmapper", vrc4_probe(23, 0, kVrc4e),
         "this wiring, which it takes from its database"},
        {"Vrc4fWithoutSubmapper", vrc4_probe(23, 0, kVrc4f),
         "a VRC4 here: it takes this for a VRC2"},
        {"Vrc4DisabledRam", vrc4_ram_probe(), "the RAM enable"},
        {"Vrc6a", vrc6_probe(24)},
        {"Vrc6b", vrc6_probe(26)},
        {"Vrc6BankingStyles", vrc6_styles_probe(), "the styles that no game uses"},
        {"Vrc7a", vrc7_probe(2, 0x10)},
        {"Vrc7b", vrc7_probe(1, 0x08)},
        {"Vrc7WithoutSubmapper", vrc7_probe(0, 0x08)},
    };
}

}  // namespace ringside::test
