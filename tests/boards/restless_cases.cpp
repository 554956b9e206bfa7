#include <random>

#include "boards/probe.h"

namespace ringside::test {
namespace {

struct RestlessBoard {
    const char* name;
    CartShape shape;
    std::vector<uint16_t> registers;
};

std::vector<uint16_t> mmc5_registers() {
    std::vector<uint16_t> registers = {0x5000, 0x5002, 0x5003, 0x5004, 0x5007, 0x5010, 0x5011,
                                       0x5015, 0x5130, 0x5C00, 0x5C45, 0x5FC9, 0x6000};
    for (const auto& [first, last] :
         {std::pair{0x5100, 0x5107}, {0x5113, 0x5117}, {0x5120, 0x512B}, {0x5200, 0x5206}}) {
        for (int address = first; address <= last; address++) registers.push_back(address);
    }
    return registers;
}

std::vector<RestlessBoard> restless_boards() {
    const std::vector<uint16_t> latch = {0x8000, 0xC000 + Probe::kMark};
    const std::vector<uint16_t> pages = {0x6000, 0x8000, 0xA000, 0xB000,
                                         0xC000, 0xD000, 0xE000, 0xF000};
    const std::vector<uint16_t> mmc3 = {0x7000, 0x7200, 0x8000, 0x8001, 0xA000,
                                        0xA001, 0xC000, 0xC001, 0xE000, 0xE001};
    return {
        {"Nrom", {0, 0, 32, 8, 8}, pages},
        {"Mmc1", {1, 0, 128, 128, 8}, pages},
        {"Sxrom", {1, 0, 512, 0, 32}, pages},
        {"Uxrom", {2, 2, 96}, latch},
        {"Cnrom", {3, 0, 32, 24}, latch},
        {"Mmc3", {4, 0, 128, 128, 8}, mmc3},
        {"Mmc6", {4, 1, 128, 128, 1}, mmc3},
        {"Mmc5", {5, 0, 128, 256, 16}, mmc5_registers()},
        {"Axrom", {7, 0, 128}, latch},
        {"Mmc2", {9, 0, 128, 128}, pages},
        {"Mmc4", {10, 0, 128, 128, 8}, pages},
        {"ColorDreams", {11, 0, 128, 128}, latch},
        {"Action53", {28, 0, 256, 0, 0, 32}, {0x5000, 0x8000}},
        {"Unrom512", {30, 0, 256, 0, 0, 32, CartShape::kFourScreen}, latch},
        {"Bnrom", {34, 2, 128}, latch},
        {"Nina001", {34, 1, 64, 64, 8}, {0x7FFC, 0x7FFD, 0x7FFE, 0x7FFF}},
        {"Gxrom", {66, 0, 128, 32}, latch},
        {"Fme7", {69, 0, 128, 128, 8}, {0x6000, 0x8000, 0xA000}},
        {"Camerica", {71, 0, 128}, {0x8000, 0x9000, 0xC000}},
        {"Txsrom", {118, 0, 128, 128, 8}, mmc3},
        {"Tqrom", {119, 0, 128, 64, 0, 8}, mmc3},
        {"Unrom180", {180, 0, 128}, latch},
        {"Namco108", {206, 0, 128, 64, 0, 0, CartShape::kFourScreen}, mmc3},
        {"McAcc", {4, 3, 128, 128, 8}, mmc3},
    };
}

// Random writes would seldom leave an IRQ close enough to be waited for.
void arm_irq(Probe& probe, int mapper, uint8_t soon) {
    if (mapper == 69) {
        probe.write(0x8000, 15).write(0xA000, soon & 3).write(0x8000, 13).write(0xA000, 0x81);
    } else if (mapper == 5) {
        probe.read(0x5204, 0).write(0x5203, soon).write(0x5204, 0x80);
    } else {
        probe.write(0xE000, 0).write(0xC000, soon & 7).write(0xC001, 0).write(0xE001, 0);
    }
}

Probe restless_probe(const RestlessBoard& board, std::minstd_rand& random) {
    const auto byte = [&] { return static_cast<uint8_t>(random() >> 8); };
    const auto any_register = [&] { return board.registers[random() % board.registers.size()]; };
    Probe probe(board.shape);
    for (int entry = 0; entry < 32; entry++) probe.ppu_write(0x3F00 + entry, byte());
    for (int tile = 0; tile < 32; tile++) {
        probe.ppu_write(0x2000 + random() % 0x1000, tile < 16 ? 0xFD + tile % 2 : byte());
    }
    probe.write(0x4014, 0xE1).write(0x2000, 0x88).write(0x2001, 0x1E);
    for (int step = 0; step < 500; step++) {
        switch (random() % 40) {
            case 0: probe.write(0x2000, 0x80 | (byte() & 0x3F)); break;
            case 1: probe.write(0x2001, random() % 4 == 0 ? byte() : 0x1E); break;
            case 2: probe.write(0x2005, byte()); break;
            case 3: probe.ppu_write(random() % 0x3000, byte()); break;
            case 4: probe.ppu_read(random() % 0x3000, 0); break;
            case 5: probe.read(any_register(), 0); break;
            case 6: probe.read(0xC000 + Probe::kMark, 0).read(0x8000 + Probe::kMark, 0); break;
            case 7:
                arm_irq(probe, board.shape.mapper, byte());
                probe.await_irq(0, 1, random() % 2 == 0 ? 0x2002 : 0);
                break;
            default: probe.write(any_register(), byte());
        }
    }
    return probe.repeat();
}

}  // namespace

std::vector<BoardCase> restless_cases(unsigned seed) {
    std::minstd_rand random(seed);
    std::vector<BoardCase> cases;
    for (const RestlessBoard& board : restless_boards()) {
        cases.push_back({board.name, restless_probe(board, random)});
    }
    return cases;
}

}  // namespace ringside::test
