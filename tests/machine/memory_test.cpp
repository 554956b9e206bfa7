#include "machine/fixtures.h"
#include "machine/last_writer.h"
#include "machine/ram_search.h"
#include "machine/spaces.h"

namespace ringside::test {
namespace {

std::optional<machine::Writer> writer_of(const session::Session& session, Cell cell) {
    machine::WriterSearch search(session, cell);
    while (search.step()) continue;
    return search.writer();
}

TEST(LastWriter, SeesThroughMirrorsPortsAndDma) {
    // Each store is five bytes, and the STA is its third.
    session::Session session{Console(
        small_cart(two_vblanks() + store(0x0205, 1) + store(0x0A05, 2) + store(0x4014, 2) +
                       store_in_ppu(0x2C01, {7}) + store_in_ppu(0x3F10, {9}) + store(0x6001, 4),
                   {}, 1))};
    run_frames(session, 70);
    const auto expect_writer = [&](Cell cell, int address, int value) {
        const std::optional<machine::Writer> writer = writer_of(session, cell);
        ASSERT_TRUE(writer) << address;
        EXPECT_EQ(writer->instruction.address, address);
        EXPECT_EQ(writer->value, value);
    };
    expect_writer({Space::Cpu, 0x1205}, 0xE011, 2);
    expect_writer({Space::Oam, 5}, 0xE016, 2);
    expect_writer({Space::Ppu, 0x3C01}, 0xE025, 7);
    expect_writer({Space::Palette, 0}, 0xE034, 9);
    expect_writer({Space::PrgRam, 1}, 0xE039, 4);
    EXPECT_FALSE(writer_of(session, {Space::Ram, 0x206}));

    session.runner().seek_cycle(writer_of(session, {Space::Ram, 0x205})->cycle);
    EXPECT_EQ(session.console().registers().pc, 0xE014);
    EXPECT_EQ(writer_of(session, {Space::Ram, 0x205})->old_value, 1);
}

TEST(MemoryEdits, ReachEverySpaceAndCanBeRewound) {
    session::Session session{Console(small_cart({}, {}, 1))};
    run_frames(session, 2);
    for (const machine::SpaceName& name : machine::kSpaces) {
        const auto value = static_cast<uint8_t>(0x11 + static_cast<int>(name.space));
        machine::write_cell(session, {name.space, 1}, value);
        EXPECT_EQ(session.console().peek(name.space, 1), value) << name.word;
    }
    EXPECT_THROW(machine::write_cell(session, {Space::Cpu, 0x2000}, 0), Error);
    session.runner().seek_frame(1);
    EXPECT_EQ(session.console().peek(Space::Ram, 1), 0);
    EXPECT_EQ(session.console().peek(Space::PrgRom, 1), small_cart({}, {}, 1)->prg[1]);
}

TEST(MemoryNames, ComeFromTheProfileAndTheHardware) {
    const auto session = game::start_session(game::launch({}));
    const machine::Labels labels(*session);
    const Console& console = session->console();
    const scripts::Field& field =
        *std::ranges::find_if(session->profile()->fields,
                              [](const scripts::Field& each) { return each.address.has_value(); });
    const Cell cell = machine::locate_cell(field.name, Space::Ram, console, labels);
    EXPECT_EQ(cell, (Cell{Space::Ram, *field.address}));
    EXPECT_EQ(machine::cell_name(console, {Space::Cpu, cell.address + 0x800}, labels), field.name);
    EXPECT_EQ(machine::cell_name(console, {Space::Oam, 11}, labels), "sprite 2 x");
    EXPECT_EQ(machine::cell_name(console, {Space::Ppu, 0x2021}, labels), "tile at 1,1");
    EXPECT_THROW(machine::locate_cell("100", Space::Oam, console, labels), Error);
}

TEST(RamSearch, NarrowsDownToACounter) {
    Console console(Rom::parse(pad_reader_file()));
    const auto run = [&](int frames) {
        while (frames-- > 0) console.run_frame();
    };
    run(5);
    machine::RamSearch search(console, {});
    run(3);
    search.keep(console, "value == old + 3", {});
    EXPECT_THROW(search.keep(console, "value >", {}), Error);
    ASSERT_EQ(search.candidates().size(), 1U);
    EXPECT_EQ(search.candidates()[0].address, kNmiCountAt);
    search.undo();
    EXPECT_GE(search.candidates().size(), 0x800U);

    console.poke(Space::Ram, 0x300, 0xD4);
    console.poke(Space::Ram, 0x301, 0xFE);
    machine::RamSearch words(console, {.is_word = true, .is_signed = true});
    words.keep(console, "value == -300", {});
    EXPECT_EQ(words.candidates().at(0).address, 0x300);
}

}  // namespace
}  // namespace ringside::test
