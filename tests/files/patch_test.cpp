#include "formats/patches/patch.h"

#include <fmt/core.h>
#include <rapidcheck/gtest.h>
#include <zlib.h>

#include "support/errors.h"
#include "support/small_cart.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using namespace std::string_literals;
using Image = std::vector<uint8_t>;

std::string patched(std::string_view image, std::string_view patch,
                    formats::IpsOffsets offsets = formats::IpsOffsets::FromFileStart) {
    return std::string(as_text(formats::apply_patch(bytes_of(image), bytes_of(patch), offsets)));
}

uint32_t zlib_crc(std::string_view text) { return crc32_z(0, bytes_of(text).data(), text.size()); }

std::string with_bps_footer(std::string patch, std::string_view source, std::string_view target) {
    const auto append = [&](uint32_t crc) {
        for (int shift = 0; shift < 32; shift += 8) patch += static_cast<char>(crc >> shift);
    };
    append(zlib_crc(source));
    append(zlib_crc(target));
    append(zlib_crc(patch));
    return patch;
}

TEST(Ips, WritesRecordsRunsGrowthAndTruncation) {
    EXPECT_EQ(patched("abcdef", "PATCH\0\0\1\0\2XYEOF"s), "aXYdef");
    EXPECT_EQ(patched("abcdef", "PATCH\0\0\2\0\0\0\3-EOF"s), "ab---f");
    EXPECT_EQ(patched("abc", "PATCH\0\0\4\0\1ZEOF"s), "abc\0Z"s);
    EXPECT_EQ(patched("abcdef", "PATCH\0\0\0\0\1ZEOF\0\0\4"s), "Zbcd");
}

TEST(Ips, PadsToTheSizeAfterEof) { EXPECT_EQ(patched("abc", "PATCHEOF\0\0\5"s), "abc\0\0"s); }

TEST(Ips, AppliesARecordWhoseOffsetSpellsEof) {
    const std::string result = patched("abc", "PATCHEOF\0\2XY\0\0\1\0\1ZEOF"s);
    EXPECT_EQ(result.substr(0, 3), "aZc");
    EXPECT_EQ(result.substr(0x454F46), "XY");
}

TEST(Ips, WarnsOfWhatFollowsItsEnd) {
    for (const std::string& rest : {"\r\n"s, "{\"author\":\"me\"}"s, std::string(128, '\0')}) {
        std::vector<std::string> warnings;
        const std::string patch = "PATCH\0\0\1\0\1ZEOF"s + rest;
        EXPECT_EQ(as_text(formats::apply_patch(bytes_of("abc"), bytes_of(patch),
                                               formats::IpsOffsets::FromFileStart, &warnings)),
                  "aZc");
        EXPECT_THAT(warnings, testing::ElementsAre(
                                  testing::StartsWith(fmt::format("{} bytes", rest.size()))));
    }
}

TEST(Ips, OffsetsMayLeaveOutTheHeader) {
    EXPECT_EQ(
        patched("0123456789ABCDEFabc", "PATCH\0\0\1\0\1XEOF"s, formats::IpsOffsets::AfterHeader),
        "0123456789ABCDEFaXc");
}

TEST(Ips, RefusesWhatIsCutShortOrNoPatch) {
    const std::string patch = "PATCH\0\0\1\0\2XYEOF"s;
    for (size_t size = 5; size < patch.size(); ++size) {
        EXPECT_ERROR(patched("abcdef", patch.substr(0, size)), "cut short");
    }
    EXPECT_ERROR(patched("abcdef", "PPF30"), "not an IPS, BPS or UPS patch");
}

TEST(Ips, NeverWritesAnOffsetThatSpellsEof) {
    const Image source(0x454F50);
    Image target = source;
    target[0x454F46] = 1;
    EXPECT_EQ(formats::apply_patch(source, formats::make_ips(source, target)), target);
}

TEST(Bps, RunsAllFourActions) {
    // Sizes 6 and 11, 1 byte of metadata; keep 2; literal "X"; copy 2 from source 4; copy 5 from
    // target 3, overlapping itself; copy 1 from source 0.
    const std::string actions = "BPS1\x86\x8B\x81m\x84\x81X\x86\x88\x93\x86\x82\x8D";
    EXPECT_EQ(patched("abcdef", with_bps_footer(actions, "abcdef", "abXefefefea")), "abXefefefea");
}

TEST(Bps, FindsWhichFormOfTheRomItWasMadeFor) {
    const Image ours = small_cart_file({0xEA});
    const Image hack = small_cart_file({0xE8});
    const auto body = [](const Image& image) { return Image(image.begin() + 16, image.end()); };
    EXPECT_EQ(formats::apply_patch(ours, formats::make_bps(body(ours), body(hack))), hack);
    EXPECT_EQ(formats::apply_patch(ours, formats::make_bps(body(ours), hack)), hack);

    for (const std::string& ending :
         {"\x08\0\0\0\x07\0\0\0\x01"s, "DiskDude!"s,
          "\x08\0\0\0\x07\0\0\0\x08"s,        // a Zapper
          "\x08\x20\0\x77\x09\x03\0\0\x2A"s,  // a submapper, more RAM, Dendy and a multicart
          "\0\x01\x01\0\0\0\0\0\0"s}) {
        const auto reheadered = [&](Image image) {
            std::ranges::copy(ending, image.begin() + 7);
            return image;
        };
        EXPECT_EQ(formats::apply_patch(ours, formats::make_bps(reheadered(ours), reheadered(hack))),
                  reheadered(hack));
        EXPECT_EQ(formats::apply_patch(reheadered(ours), formats::make_bps(ours, hack)), hack);
    }
}

TEST(Bps, TakesADumpWithATitleAfterItsEnd) {
    const Image hack = small_cart_file({0xE8});
    Image ours = small_cart_file({0xEA});
    const Image patch = formats::make_bps(ours, hack);
    ours.resize(ours.size() + 128, 'T');
    EXPECT_EQ(formats::apply_patch(ours, patch), hack);
    EXPECT_ERROR(formats::apply_patch(hack, patch), "already has this patch");
}

// By byuu's description: the zero that ends a record stands for an unchanged byte.
TEST(Ups, SkipsXorsGrowsAndShrinks) {
    const std::string records = "\x81\x20\x20\0\x82Z\0"s;
    EXPECT_EQ(patched("abcde", with_bps_footer("UPS1\x85\x87" + records, "abcde", "aBCde\0Z"s)),
              "aBCde\0Z"s);
    EXPECT_EQ(patched("aBCde\0Z"s, with_bps_footer("UPS1\x87\x85" + records, "aBCde\0Z"s, "abcde")),
              "abcde");
    EXPECT_ERROR(patched("abcdX", with_bps_footer("UPS1\x85\x85", "abcde", "ABCDE")),
                 "is for a ROM");
    EXPECT_ERROR(patched("abcde", with_bps_footer("UPS1\x85\x85", "abcde", "ABCDE")), "damaged");
}

TEST(Bps, ForAnotherRomGivesBothChecksums) {
    const Image ours = small_cart_file({0xEA});
    const Image other = small_cart_file({0xE8});
    for (const Image& image : {ours, other}) {
        EXPECT_ERROR(formats::apply_patch(ours, formats::make_bps(other, ours)),
                     fmt::format("{:08X}", zlib_crc(as_text(image))));
    }
}

TEST(Bps, RefusesDamageAndAHugeResult) {
    std::string patch = with_bps_footer("BPS1\x81\x81\x80\x81X", "a", "X");
    ASSERT_EQ(patched("a", patch), "X");
    patch[8] = 'Y';
    EXPECT_ERROR(patched("a", patch), "damaged");
    EXPECT_ERROR(patched("a", with_bps_footer("BPS1\x81\x81\x80\x82\x83", "a", "a")), "damaged");
    EXPECT_ERROR(patched("a", with_bps_footer("BPS1\x81\x81\x80\x83\x80", "a", "a")), "damaged");
    EXPECT_ERROR(patched("a", with_bps_footer("BPS1\x81\0\0\0\0\x81\x80"s, "a", "")), "64 MiB");
}

RC_GTEST_PROP(Patches, GiveBackWhatTheyWereMadeFrom,
              (const Image& source, const std::map<uint8_t, uint8_t>& changes, uint8_t size)) {
    Image target = source;
    target.resize(size);
    for (const auto& [place, value] : changes) {
        if (place < size) target[place] = value;
    }
    RC_ASSERT(formats::apply_patch(source, formats::make_ips(source, target)) == target);
    RC_ASSERT(formats::apply_patch(source, formats::make_bps(source, target)) == target);
}

}  // namespace
}  // namespace ringside::test
