// Sizes and layouts are those of FCEUX's and Mesen 2's boards.
#include "formats/battery_save.h"

#include <algorithm>

#include "ringside/console.h"
#include "support/errors.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

using SaveBytes = std::vector<uint8_t>;

// Each KiB holds its own number, from 1.
SaveBytes numbered(size_t kib) {
    SaveBytes bytes(kib << 10);
    for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = 1 + (i >> 10);
    return bytes;
}

// A NES 2.0 cart with a battery and `64 << ram_shift` bytes of RAM.
Console battery_cart(const Code& program, int mapper, int submapper, int ram_shift) {
    SaveBytes file = small_cart_file(program, {}, mapper);
    file[6] |= 2;
    file[7] |= 8;
    file[8] = submapper << 4;
    file[10] = ram_shift << 4;
    return Console(Rom::parse(file));
}

uint8_t seen_at(uint16_t address, Console console, const SaveBytes& file) {
    formats::load_battery_save(*console.rom(), file, console.prg_ram());
    console.run_frame();
    return console.peek(address);
}

TEST(BatterySave, AnMmc6FindsItsKibInTheSaveOfAnMmc3AndTheReverse) {
    const Code enable_ram = store(0x8000, 0x20) + store(0xA001, 0xF0);
    const Console mmc6 = battery_cart(enable_ram, 4, 1, 4);
    EXPECT_EQ(seen_at(0x7000, mmc6, numbered(8)), 5);
    SaveBytes padded = numbered(1);
    padded.resize(8 << 10);
    EXPECT_EQ(seen_at(0x7000, mmc6, padded), 1);
    EXPECT_EQ(seen_at(0x7000, battery_cart(enable_ram, 4, 0, 7), numbered(1)), 1);
}

TEST(BatterySave, SoromFindsAnEightKibSaveInEitherChip) {
    for (const uint8_t chip : {0, 1}) {
        Code choose_chip;
        for (int bit = 0; bit < 5; ++bit)
            choose_chip = choose_chip + store(0xA000, bit == 3 ? chip : 0);
        EXPECT_EQ(seen_at(0x7FFF, battery_cart(choose_chip, 1, 0, 8), numbered(8)), 8);
    }
}

TEST(BatterySave, AnMmc5TakesEverySize) {
    for (const int ram_shift : {7, 8, 9, 10}) {
        for (const size_t kib : {8, 9, 16, 32, 33, 64, 65}) {  // Mesen adds 1 KiB of ExRAM
            const Console mmc5 = battery_cart(store(0x5113, 0), 5, 0, ram_shift);
            EXPECT_EQ(seen_at(0x7FFF, mmc5, numbered(kib)), 8) << ram_shift << ' ' << kib;
        }
    }
    EXPECT_EQ(seen_at(0x6000, battery_cart(store(0x5113, 4), 5, 0, 8), numbered(64)), 33);
    EXPECT_EQ(seen_at(0x6000, battery_cart(store(0x5113, 4), 5, 0, 10), numbered(16)), 9);
}

TEST(BatterySave, WritingBackCutsNothing) {
    for (Console console :
         {battery_cart({}, 4, 1, 4), battery_cart({}, 1, 0, 8), battery_cart({}, 5, 0, 8)}) {
        const Rom& rom = *console.rom();
        const auto ram = console.prg_ram();
        for (const size_t kib : {1, 8, 16, 65}) {
            const SaveBytes file = numbered(kib);
            formats::load_battery_save(rom, file, ram);
            const SaveBytes written = formats::format_battery_save(rom, ram, file);
            EXPECT_TRUE(std::search(written.begin(), written.end(), file.begin(), file.end()) !=
                        written.end());

            ram.front() = ram.back() = 0xEE;
            SaveBytes again(ram.size());
            formats::load_battery_save(rom, formats::format_battery_save(rom, ram, file), again);
            EXPECT_TRUE(std::ranges::equal(again, ram)) << rom.mapper << ' ' << kib;
        }
    }
}

TEST(BatterySave, OneThatIsCutShortIsRefused) {
    EXPECT_ERROR(seen_at(0, battery_cart({}, 1, 0, 7), SaveBytes(100)), "has 100 bytes");
}

}  // namespace
}  // namespace ringside::test
