// Boards that save without PRG RAM. All that they keep is in Console::prg_ram().
// The flash chip's commands are from Microchip's SST39SF040 data sheet.
#include <gmock/gmock.h>

#include <algorithm>

#include "boards/probe.h"
#include "formats/battery_save.h"
#include "formats/zip.h"
#include "support/libretro_host.h"
#include "support/paths.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

// What the window would write after the probe has run.
std::vector<uint8_t> save_of(const Probe& probe) {
    Console console = probe.console();
    run_to_finish(console);
    EXPECT_TRUE(probe.matches(console.ram()));
    EXPECT_TRUE(console.rom()->has_battery);
    EXPECT_EQ(console.rom()->prg, Rom::parse(probe.file())->prg);
    return formats::format_battery_save(*console.rom(), console.prg_ram(), {});
}

void expect_to_find(const Probe& reader, std::span<const uint8_t> save) {
    Console console = reader.console();
    formats::load_battery_save(*console.rom(), save, console.prg_ram());
    console.power_cycle();
    run_to_finish(console);
    EXPECT_TRUE(reader.matches(console.ram()));

    LibretroHost host(ringside_core(), reader.file());
    ASSERT_GE(host.battery_ram().size(), save.size());
    std::ranges::copy(save, host.battery_ram().begin());
    while (!Probe::has_finished(host.ram())) host.run_frame();
    EXPECT_TRUE(reader.matches(host.ram()));
}

TEST(Saving, AnEepromIsKeptLikeBatteryRam) {
    for (const auto& [mapper, is_small, size, at] :
         {std::tuple{16, false, 256U, 0x44}, {159, true, 128U, 0x44}, {157, true, 384U, 0x144}}) {
        const std::vector<uint8_t> save = save_of(eeprom_probe(mapper, is_small, true));
        ASSERT_EQ(save.size(), size);
        EXPECT_EQ(save[at], 0x93);
        expect_to_find(eeprom_probe(mapper, is_small, false), save);
    }
}

TEST(Saving, RamInsideAMapperIsKept) {
    const Probe namco({.mapper = 19, .chr = 8, .flags = CartShape::kBattery, .nes2 = false});
    expect_to_find(Probe(namco).write(0xF800, 5).read(0x4800, 77),
                   save_of(Probe(namco).write(0xF800, 5).write(0x4800, 77)));
    const Probe taito =
        Probe({.mapper = 80, .chr = 8, .flags = CartShape::kBattery}).write(0x7EF8, 0xA3);
    expect_to_find(Probe(taito).read(0x7F05, 77), save_of(Probe(taito).write(0x7F05, 77)));
}

struct FlashProbe : Probe {
    explicit FlashProbe(int number, int prg_ram = 0)
        : Probe({.mapper = number,
                 .prg = 512,
                 .prg_ram = prg_ram,
                 .chr_ram = 32,
                 .flags = CartShape::kBattery}),
          bank_size(number == 30 ? 0x4000 : 0x8000) {}

    // Switches in an address of the chip, and says where the CPU finds it.
    uint16_t reach(int offset) {
        write(bank_size == 0x4000 ? 0xC000 : 0x5000, offset / bank_size);
        return 0x8000 + offset % bank_size;
    }
    void put(int offset, uint8_t value) { write(reach(offset), value); }
    void unlock() { put(0x5555, 0xAA), put(0x2AAA, 0x55); }
    void program(int offset, uint8_t value) { unlock(), put(0x5555, 0xA0), put(offset, value); }
    void erase(int offset) { unlock(), put(0x5555, 0x80), unlock(), put(offset, 0x30); }
    void expect(int offset, int value) { read(reach(offset), value); }

    int bank_size;
};

constexpr int kMarkOfBank20 = 20 * 0x2000 + Probe::kMark;
constexpr int kMarkOfBank21 = 21 * 0x2000 + Probe::kMark;

TEST(Saving, FlashIsErasedAndWrittenAndKept) {
    for (const int mapper : {30, 111}) {
        FlashProbe writer(mapper);
        writer.put(kMarkOfBank20, 0), writer.expect(kMarkOfBank20, 20);
        writer.program(kMarkOfBank20, 0x0F), writer.expect(kMarkOfBank20, 20 & 0x0F);
        writer.erase(kMarkOfBank20), writer.expect(kMarkOfBank20, 0xFF);
        writer.program(kMarkOfBank20, 0xC3), writer.expect(kMarkOfBank21, 21);
        FlashProbe reader(mapper);
        reader.expect(kMarkOfBank20, 0xC3), reader.expect(kMarkOfBank21, 21);
        expect_to_find(reader, save_of(writer));
    }
}

TEST(Saving, AnotherEmulatorsImageOfTheFlashChipLoads) {
    FlashProbe reader(30);
    reader.expect(kMarkOfBank20, 0xC3), reader.expect(kMarkOfBank21, 21);
    std::vector<uint8_t> image = Rom::parse(reader.file())->prg;
    image[kMarkOfBank20] = 0xC3;
    expect_to_find(reader, image);
}

TEST(Saving, FlashTellsItsMakerAndModel) {
    const auto command = [](uint8_t value) {
        return store(0xD555, 0xAA) + store(0xAAAA, 0x55) + store(0xD555, value);
    };
    const Code code = command(0x90) + Code{0xAE, 0x00, 0x80, 0xAC, 0x01, 0x80} + command(0xF0) +
                      Code{0x4C, 0x00, 0xE0};
    Console console(small_cart({}, {}, 111));
    std::ranges::copy(code.bytes, &console.ram()[0x300]);
    console.set_registers({.pc = 0x300, .s = 0xFF, .p = 4});
    console.run_frame();
    EXPECT_EQ(console.registers().x, 0xBF);
    EXPECT_EQ(console.registers().y, 0xB7);
    EXPECT_GE(console.registers().pc, 0xE000);
}

// The first release kept only the PRG RAM that a header asked for.
TEST(Saving, TheFirstReleasesFilesForMapper30StillOpen) {
    std::vector<uint8_t> file =
        small_cart_file({0xAD, 0x05, 0x60, 0x85, 0x20, 0xEE, 0x05, 0x60}, {}, 30);
    file[6] |= CartShape::kBattery;
    file[8] = 1;
    Console console(Rom::parse(file));
    std::vector<uint8_t> save(0x2000);
    save[5] = 0x41;
    formats::load_battery_save(*console.rom(), save, console.prg_ram());
    console.run_frame();
    EXPECT_EQ(console.peek(0x20), 0x41);

    console.load_state(formats::Zip(source_path("tests/fixtures/flash-cart-1.zip"))
                           .read("flash-cart.state", platform::kStateLimit));
    console.run_frame();
    EXPECT_EQ(console.frame(), 4U);
    EXPECT_EQ(console.peek(0x6005), 1);
}

}  // namespace
}  // namespace ringside::test
