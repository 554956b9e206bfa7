// Builds carts around roms-test/boards/probe.s, which follows a list of steps and notes what it
// reads. Each reading step carries the value that the board's documentation gives for it.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/console.h"

namespace ringside::test {

// Sizes are in KiB.
struct CartShape {
    static constexpr int kVertical = 1;
    static constexpr int kBattery = 2;
    static constexpr int kFourScreen = 8;

    int mapper = 0;
    int submapper = 0;
    int prg = 32;
    int chr = 0;
    int prg_ram = 0;
    int chr_ram = 0;
    int flags = kVertical;
    bool nes2 = true;
};

class Probe {
public:
    // Every 8 KiB of PRG has its own number at this offset, and $FF around it.
    static constexpr uint16_t kMark = 0x10;
    static constexpr int kOpenBus = -1;
    static constexpr int kNoIrq = -1;
    // The cycles from a write to the start of a wait that follows it.
    static constexpr int kStartOfWait = 90;

    explicit Probe(const CartShape& shape) : shape_(shape) {}

    Probe& write(uint16_t address, uint8_t value);
    Probe& ppu_write(uint16_t address, uint8_t value);
    Probe& read(uint16_t address, int expected);
    Probe& read_bits(uint16_t address, uint8_t mask, int expected);
    Probe& ppu_read(uint16_t address, uint8_t expected);
    // These two write 1 KiB of noise. There are four kinds, each a rotation of the others.
    Probe& fill(uint16_t address, int kind);
    Probe& ppu_fill(uint16_t address, int kind);
    Probe& await_nmi();
    // Waits 3,850 cycles for each unit of patience, polling an address.
    Probe& await_irq(int expected_cycles, uint8_t patience = 9, uint16_t polled = 0);
    // Goes back to the first step, for ever.
    Probe& repeat();

    // The 8 KiB banks from $8000 on, and the 1 KiB banks of CHR ROM from $0000 on.
    Probe& prg(std::initializer_list<int> banks);
    Probe& chr(std::initializer_list<int> banks);
    // Which nametables are the same memory, such as "ABAB".
    Probe& mirroring(std::string_view pattern);
    // The 1 KiB banks of CHR ROM from $2000 on.
    Probe& nametables(std::initializer_list<int> banks);
    // Each of a register's two values shows one screen, and not the other's.
    Probe& picks_screens(uint16_t address, uint8_t low, uint8_t high);

    std::vector<uint8_t> file() const;
    Console console() const { return Console(Rom::parse(file())); }
    static bool has_finished(std::span<const uint8_t> ram) { return ram[0] == 0xA5; }
    // Compares the notes in a console's RAM with the expected values.
    testing::AssertionResult matches(std::span<const uint8_t> ram) const;

private:
    enum Action : uint8_t {
        kFinish,
        kRepeat,
        kWrite,
        kRead,
        kPpuWrite,
        kPpuRead,
        kNmi,
        kIrq,
        kFill,
        kPpuFill
    };
    struct Step {
        Action action;
        uint16_t address = 0;
        uint8_t value = 0;
        int expected = 0;
        uint8_t mask = 0xFF;
    };

    Probe& add(const Step& step);

    CartShape shape_;
    std::vector<Step> steps_;
};

// Runs until the probe has taken its last step, and then for one whole frame.
void run_to_finish(Console& console, const RunOptions& options = {});

// R0-R5 are CHR and R6-R7 PRG.
Probe& set_mmc3_banks(Probe& probe, std::initializer_list<int> banks);
// From the NMI at line 241, dot 1, to dot 260 of a line, less five steps taken in between.
constexpr int cycles_to_sprite_fetch(int line) { return ((21 + line) * 341 + 260) / 3 - 545; }
// Reads two bytes from one of Bandai's EEPROMs, after writing them or not.
Probe eeprom_probe(int mapper, bool is_small, bool writes);

// One probe of one board.
struct BoardCase {
    std::string name;
    Probe probe;
    // Empty if Nestopia agrees; otherwise what it lacks.
    std::string_view nestopia_lacks{};
};
inline void PrintTo(const BoardCase& board, std::ostream* out) { *out << board.name; }

// A cart of each board that renders, plays and takes IRQs while it writes random values to the
// board's registers, for ever.
std::vector<BoardCase> restless_cases(unsigned seed);

// Carts that end on a still picture which only their board can make.
std::vector<BoardCase> picture_cases();

std::vector<BoardCase> discrete_cases();
std::vector<BoardCase> asic_cases();
std::vector<BoardCase> mmc3_cases();
std::vector<BoardCase> mmc5_cases();
std::vector<BoardCase> latch_cases();
std::vector<BoardCase> konami_cases();
std::vector<BoardCase> namco_cases();
std::vector<BoardCase> bandai_cases();
std::vector<BoardCase> other_asic_cases();

}  // namespace ringside::test
