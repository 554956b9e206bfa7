// Carts whose iNES header is silent or wrong. Their facts are those of NesCartDB.
#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "boards/probe.h"
#include "support/paths.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr uint32_t kNoRamUsa = 0x93991433;     // Low G Man
constexpr uint32_t kNoRamEurope = 0xAF65AA84;  // the same
constexpr uint32_t kSoromJapan = 0xABBF7217;
constexpr uint32_t kMmc6Cart = 0x889129CB;
constexpr uint32_t kMcAccCart = 0x018A8699;
constexpr uint32_t kNamco108Cart = 0x1300A8B7;  // vertical
constexpr uint32_t kConflictFreeCnrom = 0xF283CF58;
constexpr uint32_t kMapper74Cart = 0xAE854CEF;

std::shared_ptr<const Rom> known(int header_mapper, uint32_t crc32) {
    return Rom::parse(cart_with_checksum(header_mapper, crc32));
}

testing::AssertionResult passes_as(const Probe& probe, uint32_t crc32) {
    Console console(Rom::parse(with_checksum(probe.file(), crc32)));
    run_to_finish(console);
    return probe.matches(console.ram());
}

TEST(CartDatabase, AGameThatFailsWithRamHasNone) {
    Probe probe({.mapper = 4, .chr = 8, .nes2 = false});
    EXPECT_TRUE(passes_as(probe.write(0x6000, 1).read(0x6000, Probe::kOpenBus), kNoRamUsa));
    EXPECT_THAT(known(4, kNoRamUsa)->corrections, ElementsAre("0 KiB of PRG RAM, not 8"));
}

TEST(CartDatabase, BankedRamHasItsSizeAndItsBattery) {
    for (const uint32_t sorom :
         {kSoromJapan, 0xCCF35C02, 0xFB69743A, 0x3F7AD415U, 0x2B11E0B0U, 0x2225C20FU}) {
        EXPECT_EQ(known(1, sorom)->prg_ram_size, 16384U) << sorom;
        EXPECT_TRUE(known(1, sorom)->has_battery) << sorom;
    }
    for (const uint32_t sxrom : {0xB8747ABF, 0xC3DE7C69, 0xC9556B36}) {
        EXPECT_EQ(known(1, sxrom)->prg_ram_size, 32768U) << sxrom;
    }
}

TEST(CartDatabase, NamesTheVariantThatAHeaderCannot) {
    EXPECT_EQ(known(4, kMmc6Cart)->board, "MMC6");
    EXPECT_EQ(known(4, kMmc6Cart)->prg_ram_size, 1024U);
    EXPECT_EQ(known(4, kMcAccCart)->board, "MC-ACC");
    // The byte at the mark is 0, which would win a bus conflict.
    Probe probe({.mapper = 3, .chr = 32, .nes2 = false});
    EXPECT_TRUE(passes_as(probe.write(0x8000 + Probe::kMark, 2).chr({16}), kConflictFreeCnrom));
}

TEST(CartDatabase, MendsAWrongMapperOrMirroring) {
    const auto rom = known(4, kNamco108Cart);
    EXPECT_EQ(rom->board, "Namco 108");
    EXPECT_EQ(rom->mirroring, Mirroring::Vertical);
    EXPECT_THAT(rom->corrections,
                testing::IsSupersetOf({"mapper 206, not 4", "vertical mirroring, not horizontal"}));
    EXPECT_EQ(known(74, kMmc6Cart)->board, "MMC6") << "a header that alone would be refused";
    std::vector<uint8_t> file = cart_with_checksum(4, kMcAccCart);
    file[6] |= 8;
    EXPECT_NE(Rom::parse(file)->mirroring, Mirroring::FourScreen);
}

TEST(CartDatabase, ACartWhoseTrueBoardIsUnsupportedStillRunsAsItsHeaderSays) {
    const auto rom = known(4, kMapper74Cart);
    EXPECT_EQ(rom->board, "MMC3");
    EXPECT_THAT(rom->warnings, ElementsAre(HasSubstr("mapper 74")));
}

TEST(CartDatabase, ANes2HeaderIsTrusted) {
    const auto file = Probe({.mapper = 4, .chr = 8, .prg_ram = 8}).file();
    const auto rom = Rom::parse(with_checksum(file, kNoRamEurope), {.file_name = "a (E).nes"});
    EXPECT_EQ(rom->prg_ram_size, 8192U);
    EXPECT_EQ(rom->region, Region::Ntsc);
    EXPECT_EQ(rom->region_source, RegionSource::Header);
    EXPECT_THAT(rom->corrections, IsEmpty());
}

TEST(CartDatabase, APatchedCartKeepsItsFactsUnlessThePatchChangesTheBoard) {
    const std::vector<uint8_t> original = cart_with_checksum(4, kNoRamEurope);
    std::vector<uint8_t> patched = original;
    patched[100] ^= 1;
    EXPECT_EQ(Rom::parse(patched, {.unpatched = original})->facts(), Rom::parse(original)->facts());

    Console console(Rom::parse(original));
    console.replace_rom(Rom::parse(patched));
    EXPECT_EQ(console.rom()->prg[100 - Rom::kHeaderSize], patched[100]);
    EXPECT_EQ(console.rom()->prg_ram_size, 0U);

    patched[6] |= CartShape::kBattery;
    EXPECT_EQ(Rom::parse(patched, {.unpatched = original})->prg_ram_size, 8192U);
}

TEST(CartDatabase, AnOldMovieCanRunOnTheHeadersFacts) {
    const auto rom = known(4, kNoRamEurope);
    Console console(rom, {.cart = rom->header_facts});
    EXPECT_EQ(console.region(), Region::Ntsc);
    EXPECT_EQ(console.prg_ram().size(), 8192U);
    EXPECT_EQ(Console(rom, console.hardware()).save_state(), console.save_state());
    EXPECT_THROW(Console(rom, {.cart = CartFacts{.mapper = 4, .prg_ram_size = 3}}), Error);
}

TEST(CartDatabase, AnOldMoviePowersOnWithTheMirroringOfItsDay) {
    for (const auto& [mapper, pattern] :
         {std::pair{1, "AAAA"}, {4, "ABAB"}, {9, "ABAB"}, {69, "ABAB"}}) {
        const Probe probe = Probe({.mapper = mapper, .chr = 8, .flags = 0}).mirroring(pattern);
        const auto rom = Rom::parse(probe.file());
        Console console(rom, {.cart = rom->header_facts});
        run_to_finish(console);
        EXPECT_TRUE(probe.matches(console.ram())) << mapper;
    }
}

TEST(CartDatabase, ListsEachCartOnceAndEveryLineCanRun) {
    std::ifstream table(source_path("core/cartridge/cart_database.txt"));
    std::set<uint32_t> seen;
    for (std::string line; std::getline(table, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream words(line);
        int mapper = 0;
        std::string skipped;
        std::string battery;
        words >> mapper >> skipped >> skipped >> skipped >> skipped >> battery >> std::hex;
        uint32_t last = 0;
        for (uint32_t crc32 = 0; words >> crc32; last = crc32)
            EXPECT_TRUE(seen.insert(crc32).second) << crc32;
        const auto rom = known(0, last);
        EXPECT_TRUE(rom->mapper == mapper || !rom->warnings.empty()) << line;
        EXPECT_NO_THROW(Console{rom}) << line;
        if (rom->mapper != mapper || battery == "-") continue;
        EXPECT_GT(Console(rom).size(Space::PrgRam), 0U) << "nothing to save in: " << line;
    }
    EXPECT_GT(seen.size(), 3000U);
}

Region region_by_name(std::string_view name) {
    return Rom::parse(small_cart_file({}), {.file_name = name})->region;
}

TEST(CartRegion, FollowsTheTagsInTheFilesName) {
    for (const char* name :
         {"Tiny (Europe).nes", "Tiny (E) [!].nes", "tiny(e).nes", "Tiny (PAL).nes", "Tiny (F).nes",
          "Tiny (G).nes", "Tiny (I).nes", "Tiny (Unl) (Germany) (Rev 1).nes",
          "Tiny (Europe, Australia).nes", "a/b.zip#Tiny (EUROPE).nes"}) {
        EXPECT_EQ(region_by_name(name), Region::Pal) << name;
    }
    for (const char* name :
         {"", "Europe.nes", "Tiny (USA, Europe).nes", "Tiny (UE).nes", "Tiny (En,Fr).nes",
          "(Europe)/Tiny.nes", "C:\\(E)\\Tiny.nes", ")Tiny () (,) (E.nes"}) {
        EXPECT_EQ(region_by_name(name), Region::Ntsc) << name;
    }
    const auto rom = Rom::parse(small_cart_file({}), {.file_name = "Tiny (Europe).nes"});
    EXPECT_EQ(Console(rom).region(), Region::Pal);
    EXPECT_THAT(rom->region_reason, HasSubstr("(Europe)"));
    EXPECT_EQ(rom->header_facts.region, Region::Ntsc);
}

TEST(CartRegion, TheDatabaseComesBeforeTheName) {
    EXPECT_EQ(known(4, kNoRamEurope)->region, Region::Pal);
    const auto rom = Rom::parse(cart_with_checksum(4, kNoRamUsa), {.file_name = "a (E).nes"});
    EXPECT_EQ(rom->region, Region::Ntsc);
    EXPECT_EQ(rom->region_source, RegionSource::Database);
}

}  // namespace
}  // namespace ringside::test
