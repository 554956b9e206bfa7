// The MMC5 as the CPU sees it. Expected values: the NESdev wiki's "MMC5" and "MMC5 audio".
#include "boards/probe.h"

namespace ringside::test {
namespace {

constexpr CartShape kMmc5Shape = {.mapper = 5, .prg = 512, .chr = 512, .prg_ram = 32};

Probe mmc5_prg_probe() {
    Probe probe(kMmc5Shape);
    probe.read(0xE000 + Probe::kMark, 63);
    probe.write(0x5114, 0x89).write(0x5115, 0x93).write(0x5116, 0xA1).write(0x5117, 0x2E);
    probe.write(0x5100, 3).prg({9, 19, 33, 46}).write(0x5100, 2).prg({18, 19, 33, 46});
    return probe.write(0x5100, 1).prg({18, 19, 46, 47}).write(0x5100, 0).prg({44, 45, 46, 47});
}

Probe mmc5_ram_probe(int kib, int second_bank) {
    Probe probe({.mapper = 5, .prg = 128, .chr = 128, .prg_ram = kib});
    probe.write(0x5102, 2).write(0x5103, 1).write(0x5113, 0).write(0x6000, 10);
    probe.write(0x5113, second_bank).write(0x6000, 20);
    probe.write(0x5114, 0).write(0x5116, second_bank).read(0x8000, 10).read(0xC000, 20);
    probe.write(0xC000, 21).read(0x6000, 21);
    return probe.write(0x5103, 0).write(0xC000, 22).read(0x6000, 21);
}

Probe mmc5_chr_probe() {
    Probe probe(kMmc5Shape);
    probe.write(0x2000, 0x20).write(0x5101, 3);
    for (int index = 0; index < 8; index++) probe.write(0x5120 + index, 10 + index);
    probe.chr({10, 11, 12, 13, 14, 15, 16, 17});
    probe.write(0x5101, 2).chr({22, 23, 26, 27, 30, 31, 34, 35});
    probe.write(0x5101, 1).chr({52, 53, 54, 55, 68, 69, 70, 71});
    probe.write(0x5101, 0).chr({136, 137, 138, 139, 140, 141, 142, 143});
    // $2007 sees the set that was written last.
    for (int index = 0; index < 4; index++) probe.write(0x5128 + index, 20 + index);
    probe.write(0x5101, 3).chr({20, 21, 22, 23, 20, 21, 22, 23});
    return probe.write(0x5130, 1).write(0x5120, 5).ppu_read(0, 5).ppu_read(1, 1);
}

Probe mmc5_nametable_probe() {
    Probe probe(kMmc5Shape);
    probe.write(0x5104, 0)
        .write(0x5105, 0x44)
        .mirroring("ABAB")
        .write(0x5105, 0x14)
        .mirroring("ABBA");
    probe.write(0x5105, 0x24)
        .mirroring("ABCA")
        .write(0x5104, 2)
        .read(0x5C00, 2)
        .ppu_read(0x2800, 0);
    probe.write(0x5105, 0xFF).write(0x5106, 77).write(0x5107, 2).ppu_write(0x2005, 1);
    return probe.ppu_read(0x2005, 77).ppu_read(0x2FC1, 0xAA);
}

Probe mmc5_ex_ram_probe() {
    Probe probe(kMmc5Shape);
    probe.write(0x5104, 2).write(0x5FFF, 8).write(0x5C00, 9).read(0x5FFF, 8);
    probe.write(0x5104, 3).write(0x5FFF, 7).read(0x5FFF, 8);
    probe.write(0x5104, 0).read(0x5FFF, Probe::kOpenBus).write(0x5C00, 6);
    probe.write(0x5104, 2).read(0x5C00, 0);  // nothing was being drawn
    return probe.write(0x5205, 200)
        .write(0x5206, 123)
        .read(0x5205, 24600 & 0xFF)
        .read(0x5206, 24600 >> 8);
}

Probe rendering_mmc5(uint8_t irq_line) {
    return Probe(kMmc5Shape).write(0x5203, irq_line).write(0x2000, 0x80).write(0x2001, 0x18);
}

Probe mmc5_irq_probe() {
    // From the NMI at line 241 to the start of line 100, less the steps taken in between.
    constexpr int kCycles = (21 + 100) * 341 / 3 - 320;
    Probe probe = rendering_mmc5(0).await_nmi().await_nmi().write(0x5203, 100).write(0x5204, 0x80);
    probe.await_irq(kCycles).read(0x5204, 0xC0).read(0x5204, 0x40);
    return probe.await_nmi().read(0x5204, 0).write(0x5203, 0).await_irq(Probe::kNoIrq);
}

Probe mmc5_frame_end_probe() {
    Probe probe = rendering_mmc5(100).await_nmi().await_nmi().read(0x5204, 0);
    return probe.write(0x5203, 240).write(0x5204, 0x80).await_irq(Probe::kNoIrq);
}

// A length of 10 runs out after 10/240 s: two and a half frames.
Probe mmc5_length_probe() {
    Probe probe(kMmc5Shape);
    probe.write(0x2000, 0x80).await_nmi().write(0x5015, 3).write(0x5000, 0x00).write(0x5004, 0x20);
    probe.write(0x5003, 0).write(0x5007, 0).await_nmi().await_nmi().read(0x5015, 3);
    return probe.await_nmi().read(0x5015, 2).write(0x5015, 0).read(0x5015, 0);
}

Probe mmc5_sample_irq_probe() {
    Probe probe(kMmc5Shape);
    probe.write(0x5010, 0x80).write(0x5011, 5).await_irq(Probe::kNoIrq, 1).write(0x5011, 0);
    return probe.await_irq(0).read(0x5010, 0x80).await_irq(Probe::kNoIrq, 1);
}

}  // namespace

std::vector<BoardCase> mmc5_cases() {
    return {
        {"Mmc5Prg", mmc5_prg_probe()},
        {"Mmc5Ewrom", mmc5_ram_probe(32, 3)},
        {"Mmc5Etrom", mmc5_ram_probe(16, 4)},
        {"Mmc5Chr", mmc5_chr_probe()},
        {"Mmc5Nametables", mmc5_nametable_probe()},
        {"Mmc5ExRam", mmc5_ex_ram_probe()},
        {"Mmc5Irq", mmc5_irq_probe()},
        {"Mmc5FrameEnd", mmc5_frame_end_probe(), "the NMI's acknowledgement"},
        {"Mmc5Length", mmc5_length_probe(), "the 240 Hz length clock"},
        {"Mmc5SampleIrq", mmc5_sample_irq_probe(), "the sample IRQ"},
    };
}

}  // namespace ringside::test
