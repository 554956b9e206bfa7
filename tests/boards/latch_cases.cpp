// Other makers' discrete and small boards. Expected values: each mapper's page on the NESdev wiki.
#include "boards/probe.h"

namespace ringside::test {
namespace {

Probe banked(int mapper, int prg, int chr, int submapper = 0) {
    return Probe({.mapper = mapper, .submapper = submapper, .prg = prg, .chr = chr});
}

// Rises of bits 7 and 6 take the bank.
Probe jf17_probe(int mapper) {
    Probe probe = banked(mapper, mapper == 72 ? 128 : 256, 128);
    probe.write(0x8000, 0)
        .write(0x8000, 0x85)
        .write(0x8000, 0x05)
        .write(0x8000, 0x49)
        .write(0x8000, 0x09);
    mapper == 72 ? probe.prg({10, 11, 14, 15}) : probe.prg({0, 1, 10, 11});
    return probe.chr({72});
}

Probe cprom_probe() {
    Probe probe({.mapper = 13, .chr_ram = 16});
    for (int bank = 0; bank < 4; bank++) probe.write(0x8000, bank).ppu_write(0x1000, 40 + bank);
    return probe.ppu_read(0x0000, 40).write(0x8000, 2).ppu_read(0x1000, 42).ppu_read(0x0000, 40);
}

// The first byte of CHR is 0, and the pulled-up bit of an open bus makes it 1.
Probe protected_cnrom_probe(int submapper, uint8_t key, uint8_t wrong) {
    return banked(185, 32, 8, submapper)
        .write(0x8000, wrong)
        .ppu_read(0, 1)
        .write(0x8000, key)
        .chr({0, 1, 2});
}

Probe action52_probe() {
    Probe probe = banked(228, 1536, 512);
    probe.prg({0, 1, 2, 3}).write(0x8000 | 1 << 11 | 5 << 6 | 3, 2).prg({72, 73, 74, 75});
    probe.chr({112}).mirroring("ABAB");
    return probe.write(0xA000 | 3 << 11 | 5 << 6, 0).prg({136, 137, 138, 139}).mirroring("AABB");
}

// The mark is in the first half of each 8 KiB.
Probe nsf_cart_probe() {
    Probe probe({.mapper = 31, .prg = 1024});
    probe.write(0x5FF8, 200).write(0x5FF9, 6).write(0x5003, 18);
    return probe.read(0x8000 + Probe::kMark, 100)
        .read(0x9000 + Probe::kMark, 3)
        .read(0xB000 + Probe::kMark, 9);
}

Probe gtrom_probe() {
    Probe probe({.mapper = 111, .prg = 512, .flags = CartShape::kFourScreen, .nes2 = false});
    probe.write(0x5000, 9)
        .prg({36, 37, 38, 39})
        .mirroring("ABCD")
        .ppu_write(0, 7)
        .ppu_write(0x3000, 8);
    probe.write(0x7000, 0x33).prg({12}).ppu_write(0, 9).ppu_write(0x2400, 10).ppu_write(0x3000, 11);
    return probe.write(0x5FFF, 0x10)
        .ppu_read(0, 9)
        .ppu_read(0x2400, 1)
        .ppu_read(0x3000, 8)
        .write(0x5000, 0)
        .ppu_read(0, 7);
}

// Which of the pattern tables' eight pages share memory with the first nametable.
Probe magic_floor_probe(int flags, std::string_view shared) {
    Probe probe({.mapper = 218, .flags = flags, .nes2 = false});
    for (int page = 0; page < 8; page++) probe.ppu_write(page * 0x400, 'n');
    probe.ppu_write(0x2000, 'y');
    for (int page = 0; page < 8; page++) probe.ppu_read(page * 0x400, shared[page]);
    return probe;
}

Probe old_holy_diver_probe() {
    Probe probe(
        {.mapper = 78, .prg = 128, .chr = 128, .flags = CartShape::kFourScreen, .nes2 = false});
    return probe.write(0x8000, 8).mirroring("ABAB").write(0x8000, 0).mirroring("AABB");
}

}  // namespace

std::vector<BoardCase> latch_cases() {
    constexpr int kFour = CartShape::kFourScreen;
    return {
        {"Cprom", cprom_probe()},
        {"Un1rom", banked(94, 128, 0).write(0x8000, 5 << 2).prg({10, 11, 14, 15})},
        {"ProtectedCnrom", protected_cnrom_probe(6, 0x22, 0x21),
         "this board, but for the carts in its database"},
        {"ProtectedCnromOfUnknownKey", protected_cnrom_probe(0, 0x21, 0x13),
         "this board, but for the carts in its database"},
        {"Bandai70", banked(70, 128, 128)
                         .write(0x8000, 0x5B)
                         .prg({10, 11, 14, 15})
                         .chr({88})
                         .mirroring("ABAB")},
        {"Bandai152", banked(152, 128, 128)
                          .write(0x8000, 0xDB)
                          .prg({10, 11, 14, 15})
                          .chr({88})
                          .picks_screens(0x8000, 0, 0x80)},
        {"Bandai152CalledMapper70",
         Probe({.mapper = 70, .prg = 128, .chr = 128, .nes2 = false})
             .write(0x8000, 0x80)
             .picks_screens(0x8000, 0, 0x80),
         "this guess"},
        {"Jf05", banked(87, 32, 32).write(0x6000, 1).chr({16}).write(0x7FFF, 2).chr({8})},
        {"Jf11", banked(140, 128, 128).write(0x6000, 0x2D).prg({8, 9, 10, 11}).chr({104})},
        {"Jf13",
         banked(86, 128, 64).write(0x6000, 0x61).write(0x7000, 0).prg({8, 9, 10, 11}).chr({40})},
        {"Jf16", banked(78, 128, 128, 1)
                     .write(0x8000, 0xB5)
                     .prg({10, 11, 14, 15})
                     .chr({88})
                     .picks_screens(0x8000, 0, 8)},
        {"HolyDiver", banked(78, 128, 128, 3)
                          .write(0x8000, 8)
                          .mirroring("ABAB")
                          .write(0x8000, 0)
                          .mirroring("AABB")},
        {"HolyDiverWithAnOldHeader", old_holy_diver_probe(), "this meaning of the bit"},
        {"Jf17", jf17_probe(72)},
        {"Jf19", jf17_probe(92)},
        {"TamS1", banked(97, 256, 0)
                      .write(0x8000, 0x85)
                      .prg({30, 31, 10, 11})
                      .mirroring("ABAB")
                      .write(0x8000, 0x45)
                      .mirroring("AABB")},
        {"Sunsoft1", banked(184, 32, 32).write(0x6000, 0x63).chr({12, 13, 14, 15, 24, 25, 26, 27})},
        {"Sunsoft2", banked(89, 128, 128)
                         .write(0x8000, 0xD3)
                         .prg({10, 11, 14, 15})
                         .chr({88})
                         .picks_screens(0x8000, 0, 8)},
        {"Sunsoft3R", banked(93, 128, 0)
                          .write(0x8000, 0x51)
                          .prg({10, 11, 14, 15})
                          .ppu_write(0, 6)
                          .ppu_read(0, 6)},
        {"Sunsoft3RDisabledRam",
         banked(93, 128, 0)
             .write(0x8000, 1)
             .ppu_write(0, 6)
             .write(0x8000, 0)
             .ppu_write(0, 8)
             .write(0x8000, 1)
             .ppu_read(0, 6),
         "the enable"},
        {"Nina03",
         banked(79, 64, 64).write(0x4100, 0x0D).write(0x4200, 0).prg({4, 5, 6, 7}).chr({40})},
        {"Hes", banked(113, 256, 128)
                    .write(0x5F00, 0x6B)
                    .prg({20, 21, 22, 23})
                    .chr({88})
                    .mirroring("AABB")
                    .write(0x4100, 0x80)
                    .mirroring("ABAB")},
        {"Quattro", banked(232, 256, 0).write(0x8000, 0x10).write(0xC000, 1).prg({18, 19, 22, 23})},
        {"AladdinQuattro",
         banked(232, 256, 0, 1).write(0x8000, 0x10).write(0xC000, 1).prg({10, 11, 14, 15}),
         "submapper 1"},
        {"Action52", action52_probe()},
        {"Action52HalfBanks",
         banked(228, 1536, 512).write(0x8020 | 3 << 11 | 5 << 6, 0).prg({138, 139, 138, 139}),
         "the right bank in this mode: it doubles the number"},
        {"NsfCart", nsf_cart_probe()},
        {"Gtrom", gtrom_probe(), "this board"},
        {"Unrom512SwitchedMirroring",
         banked(30, 512, 0, 3)
             .write(0xC000, 0)
             .mirroring("AABB")
             .write(0xC000, 0x80)
             .mirroring("ABAB"),
         "submapper 3"},
        {"MagicFloorA10", magic_floor_probe(CartShape::kVertical, "ynynynyn"), "this board"},
        {"MagicFloorA11", magic_floor_probe(0, "yynnyynn"), "this board"},
        {"MagicFloorA12", magic_floor_probe(kFour, "yyyynnnn"), "this board"},
        {"MagicFloorA13", magic_floor_probe(kFour | CartShape::kVertical, "nnnnnnnn"),
         "this board"},
    };
}

}  // namespace ringside::test
