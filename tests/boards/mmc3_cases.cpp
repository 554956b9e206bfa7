// The MMC3 and its relatives. Expected values: each board's page on the NESdev wiki.
#include "boards/probe.h"

namespace ringside::test {
namespace {

Probe mmc3_probe() {
    Probe probe({.mapper = 4, .prg = 512, .chr = 256, .prg_ram = 8});
    set_mmc3_banks(probe, {11, 200, 3, 99, 255, 42, 37, 5});
    probe.prg({37, 5, 62, 63}).chr({10, 11, 200, 201, 3, 99, 255, 42});
    probe.write(0x9FFE, 0xC0).prg({62, 5, 37, 63}).chr({3, 99, 255, 42, 10, 11, 200, 201});
    probe.write(0xA000, 0).mirroring("ABAB").write(0xA000, 1).mirroring("AABB");
    probe.write(0xA001, 0x80).write(0x6000, 1).write(0xA001, 0xC0).write(0x6000, 2).read(0x6000, 1);
    return probe.write(0xA001, 0).read(0x6000, Probe::kOpenBus);
}

Probe& count_lines(Probe& probe, uint8_t period) {
    probe.write(0x2000, 0x88).write(0x2001, 0x18).await_nmi();
    return probe.write(0xE000, 0)
        .write(0xC000, period)
        .write(0xC001, 0)
        .write(0xE001, 0)
        .write(0x0200, 0);
}

// The pre-render line reloads the counter, so a period of N ends in line N - 1.
Probe mmc3_irq_probe(const CartShape& shape) {
    Probe probe(shape);
    count_lines(probe, 100).await_irq(cycles_to_sprite_fetch(99));
    count_lines(probe, 1).await_irq(cycles_to_sprite_fetch(0));
    return probe.write(0xE000, 0).await_irq(Probe::kNoIrq);
}

// With a period of 0, revision A fires once after a reload and the later chips on every line.
Probe zero_period_probe(int submapper, bool fires_again) {
    Probe probe({.mapper = 4, .submapper = submapper, .prg = 128, .chr = 128, .prg_ram = 1});
    count_lines(probe, 0).await_irq(cycles_to_sprite_fetch(-1)).await_nmi();
    probe.write(0xE000, 0).write(0x0200, 0).write(0x0200, 0).write(0xE001, 0).write(0x0200, 0);
    return probe.await_irq(fires_again ? cycles_to_sprite_fetch(-1) : Probe::kNoIrq, 1);
}

// Moving the address by hand raises and drops A12. A period of 1 takes two clocks: the MC-ACC's
// first and ninth falls.
Probe mc_acc_probe() {
    Probe probe({.mapper = 4, .submapper = 3, .prg = 128, .chr = 128});
    const auto pulse = [&](int count) {
        while (count-- > 0)
            probe.write(0x2006, 0x10).write(0x2006, 0).write(0x2006, 0).write(0x2006, 0);
    };
    pulse(3);  // which the write to $C001 forgets
    probe.write(0xC000, 1).write(0xC001, 0).write(0xE001, 0);
    pulse(8);
    probe.write(0x2006, 0x10).write(0x2006, 0).await_irq(Probe::kNoIrq, 1);
    return probe.write(0x2006, 0).write(0x2006, 0).await_irq(0, 1);
}

Probe mmc6_probe() {
    Probe probe({.mapper = 4, .submapper = 1, .prg = 256, .chr = 256, .prg_ram = 1});
    set_mmc3_banks(probe, {2, 4, 6, 7, 8, 9, 10, 11})
        .prg({10, 11, 30, 31})
        .chr({2, 3, 4, 5, 6, 7, 8, 9});
    probe.write(0xA001, 0xF0).read(0x7000, Probe::kOpenBus);  // not until $8000 enables RAM
    probe.write(0x8000, 0x20).write(0xA001, 0xF0).write(0x7001, 11).write(0x7201, 22);
    probe.read(0x7C01, 11).read(0x7E01, 22).read(0x6001, Probe::kOpenBus);
    probe.write(0xA001, 0x20).write(0x7001, 33).read(0x7001, 11).read(0x7201, 0);
    return probe.write(0xA001, 0xC0).write(0x7201, 44).read(0x7001, 0).read(0x7201, 44);
}

Probe txsrom_probe() {
    Probe probe({.mapper = 118, .prg = 128, .chr = 128});
    set_mmc3_banks(probe, {0x82, 0x04, 0x06, 0x87, 0x88, 0x09, 3, 4}).prg({3, 4, 14, 15});
    probe.write(0xA000, 0).mirroring("AABB").chr({2, 3, 4, 5, 6, 7, 8, 9});
    return probe.write(0x8000, 0x80).mirroring("ABBA");
}

Probe tqrom_probe() {
    Probe probe({.mapper = 119, .prg = 128, .chr = 64, .chr_ram = 8});
    set_mmc3_banks(probe, {0x42, 0x3E, 0x43, 0x47, 0x02, 0x42, 3, 4}).prg({3, 4, 14, 15});
    probe.ppu_write(0x0000, 91).ppu_write(0x0400, 92).ppu_write(0x1400, 93).ppu_write(0x1800, 94);
    return probe.chr({91, 92, 62, 63, 92, 93, 2, 91}).write(0xA000, 1).mirroring("AABB");
}

Probe namco108_probe() {
    Probe probe({.mapper = 206, .prg = 128, .chr = 64});
    set_mmc3_banks(probe, {11, 20, 3, 63, 0x41, 42, 9, 5}).write(0x8000, 0xC0).write(0xA000, 1);
    probe.prg({9, 5, 14, 15}).chr({10, 11, 20, 21, 3, 63, 1, 42}).mirroring("ABAB");
    return count_lines(probe, 10).await_irq(Probe::kNoIrq);
}

Probe four_screen_probe(int mapper) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = 64, .flags = CartShape::kFourScreen});
    return probe.write(0xA000, 1).mirroring("ABCD");
}

Probe pal_zz_probe() {
    Probe probe({.mapper = 37, .prg = 256, .chr = 256});
    set_mmc3_banks(probe.write(0xA001, 0x80), {10, 200, 3, 99, 255, 42, 9, 2});
    probe.write(0x6000, 0)
        .prg({1, 2, 6, 7})
        .chr({10, 11, 72})
        .write(0x6000, 3)
        .prg({9, 10, 14, 15});
    probe.write(0x6000, 4).prg({25, 18, 30, 31}).chr({138, 139, 200});
    return probe.write(0x6000, 7).prg({25, 26, 30, 31});
}

Probe nes_qj_probe() {
    Probe probe({.mapper = 47, .prg = 256, .chr = 256});
    set_mmc3_banks(probe.write(0xA001, 0x80), {10, 200, 3, 99, 255, 42, 25, 2});
    probe.write(0x6000, 0).prg({9, 2, 14, 15}).chr({10, 11, 72});
    return probe.write(0x6000, 1).prg({25, 18, 30, 31}).chr({138, 139, 200});
}

Probe rambo1_banks(int mapper) {
    Probe probe({.mapper = mapper, .prg = 128, .chr = mapper == 64 ? 256 : 128});
    set_mmc3_banks(probe, {10, 100, 3, 99, 127, 42, 7, 12, 61, 63})
        .write(0x8000, 15)
        .write(0x8001, 9);
    probe.prg({7, 12, 9, 15}).chr({10, 11, 100, 101, 3, 99, 127, 42});
    return probe.write(0x8000, 0xA0).chr({3, 99, 127, 42, 10, 61, 100, 63});
}

// A period of 100 ends a line later than on the MMC3. Cycles are counted in fours.
Probe rambo1_irq_probe() {
    Probe probe({.mapper = 64, .prg = 128, .chr = 128});
    count_lines(probe, 100).await_irq(cycles_to_sprite_fetch(100));
    probe.write(0xE000, 0).write(0xC000, 250).write(0xE001, 0).write(0xC001, 1);
    return probe.await_irq(252 * 4 - Probe::kStartOfWait);
}

}  // namespace

Probe& set_mmc3_banks(Probe& probe, std::initializer_list<int> banks) {
    for (int index = 0; const int bank : banks) probe.write(0x8000, index++).write(0x8001, bank);
    return probe;
}

std::vector<BoardCase> mmc3_cases() {
    return {
        {"Mmc3", mmc3_probe()},
        {"Mmc3FourScreen", four_screen_probe(4)},
        {"Mmc3Irq", mmc3_irq_probe({.mapper = 4, .prg = 128, .chr = 128})},
        {"Mmc3ZeroPeriod", zero_period_probe(0, true)},
        {"Mmc3RevisionAZeroPeriod", zero_period_probe(4, false), "submapper 4"},
        {"McAcc", mc_acc_probe(), "submapper 3"},
        {"McAccIrq", mmc3_irq_probe({.mapper = 4, .submapper = 3, .prg = 128, .chr = 128})},
        {"Mmc6", mmc6_probe()},
        {"Mmc6Irq",
         mmc3_irq_probe({.mapper = 4, .submapper = 1, .prg = 128, .chr = 128, .prg_ram = 1})},
        {"Mmc6ZeroPeriod", zero_period_probe(1, false)},
        {"Txsrom", txsrom_probe()},
        {"TxsromIrq", mmc3_irq_probe({.mapper = 118, .prg = 128, .chr = 128})},
        {"Tqrom", tqrom_probe()},
        {"TqromIrq", mmc3_irq_probe({.mapper = 119, .prg = 128, .chr = 64, .chr_ram = 8})},
        {"Namco108", namco108_probe()},
        {"Namco108FourScreen", four_screen_probe(206)},
        {"PalZz", pal_zz_probe()},
        {"NesQj", nes_qj_probe()},
        {"Rambo1", rambo1_banks(64).write(0xA000, 1).mirroring("AABB")},
        {"Rambo1SwappedPrg", rambo1_banks(64).write(0x8000, 0x40).prg({9, 12, 7, 15}),
         "this order: it also moves the bank at $A000"},
        {"Rambo1Irq", rambo1_irq_probe()},
        {"Rambo1Mapper158",
         rambo1_banks(158).write(0x8000, 1).write(0x8001, 0x80).mirroring("AABB")},
    };
}

}  // namespace ringside::test
