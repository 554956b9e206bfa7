#include "formats/patches/patch.h"

#include <fmt/core.h>
#include <rapidcheck/gtest.h>
#include <zlib.h>

#include "formats/patches/cheat.h"
#include "support/errors.h"
#include "support/small_cart.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using namespace std::string_literals;
using Image = std::vector<uint8_t>;

std::string patched(std::string_view image, std::string_view patch,
                    IpsOffsets offsets = IpsOffsets::FromFileStart) {
    return std::string(as_text(apply_patch(bytes_of(image), bytes_of(patch), offsets)));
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

TEST(Ips, OffsetsMayLeaveOutTheHeader) {
    EXPECT_EQ(patched("0123456789ABCDEFabc", "PATCH\0\0\1\0\1XEOF"s, IpsOffsets::AfterHeader),
              "0123456789ABCDEFaXc");
}

TEST(Ips, RefusesWhatIsCutShortOrNoPatch) {
    const std::string patch = "PATCH\0\0\1\0\2XYEOF"s;
    for (size_t size = 5; size < patch.size(); ++size) {
        EXPECT_ERROR(patched("abcdef", patch.substr(0, size)), "cut short");
    }
    EXPECT_ERROR(patched("abcdef", "UPS1"), "not an IPS or BPS patch");
}

TEST(Ips, NeverWritesAnOffsetThatSpellsEof) {
    const Image source(0x454F50);
    Image target = source;
    target[0x454F46] = 1;
    EXPECT_EQ(apply_patch(source, make_ips(source, target)), target);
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
    EXPECT_EQ(apply_patch(ours, make_bps(body(ours), body(hack))), hack);
    EXPECT_EQ(apply_patch(ours, make_bps(body(ours), hack)), hack);

    for (const std::string& ending : {"\x08\0\0\0\x07\0\0\0\x01"s, "DiskDude!"s}) {
        const auto reheadered = [&](Image image) {
            std::ranges::copy(ending, image.begin() + 7);
            return image;
        };
        EXPECT_EQ(apply_patch(ours, make_bps(reheadered(ours), reheadered(hack))),
                  reheadered(hack));
        EXPECT_EQ(apply_patch(reheadered(ours), make_bps(ours, hack)), hack);
    }
}

TEST(Bps, ForAnotherRomGivesBothChecksums) {
    const Image ours = small_cart_file({0xEA});
    const Image other = small_cart_file({0xE8});
    for (const Image& image : {ours, other}) {
        EXPECT_ERROR(apply_patch(ours, make_bps(other, ours)),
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
    RC_ASSERT(apply_patch(source, make_ips(source, target)) == target);
    RC_ASSERT(apply_patch(source, make_bps(source, target)) == target);
}

// The two examples of the NESdev wiki's Game Genie page.
TEST(Cheats, GameGenieCodesInEveryForm) {
    const Cheat six{0xD1DD, 0x14};
    const Cheat eight{0x94A7, 0x02, 0x03};
    for (const char* codes : {"GOSSIP+ZEXPYGLA", "gossip + zexpygla", "GOS-SIP,ZEXP-YGLA\r\n",
                              "GOISIP+ZEZPYGLA", "d1dd:14+$94A7?03:02", "D1DD:14 0x94A7:02:03"}) {
        EXPECT_THAT(parse_cheats(codes), testing::ElementsAre(six, eight)) << codes;
    }
    EXPECT_EQ(format_cheat(eight), "94A7?03:02");
}

TEST(Cheats, MistakesAreNamed) {
    for (const char* code : {"GOSSI", "GOSSIB", "10000:00", "10:100", "10:", ":1", "1?2:3:4"}) {
        EXPECT_ERROR(parse_cheats(code), code);
    }
    EXPECT_ERROR(parse_cheats(" "), "empty");
}

}  // namespace
}  // namespace ringside::test
