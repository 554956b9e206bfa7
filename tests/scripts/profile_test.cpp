#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "games.h"
#include "scripts/listing/raw_rom.h"
#include "scripts/profile/loader.h"
#include "support/errors.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string fixture_profile() {
    return std::string(as_text(file_bytes(source_path("tests/fixtures/profile-1.toml"))));
}

std::string fixture_listing(const std::string& profile) {
    const std::vector<uint8_t> bytes{4, 0x80, 9, 0x80, 0x22, 1, 0x12, 0xFF, 0, 0x31, 2, 3, 9, 0};
    return lower_case(
        whole_source({scripts::parse_profile(profile, "p.toml"), scripts::raw_rom(bytes)}));
}

std::string with_all_replaced(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::vector<std::string> problems_in(const std::string& text) {
    std::vector<std::string> lines;
    for (const scripts::Problem& problem : scripts::check_profile(text, "p.toml"))
        lines.push_back(problem.text());
    return lines;
}

TEST(Profile, TheFirstFormatStillLoads) {
    const std::string listing = fixture_listing(fixture_profile());
    EXPECT_THAT(listing, HasSubstr("feel angry"));
    EXPECT_THAT(listing, HasSubstr("set mood to angry"));
    EXPECT_THAT(listing, HasSubstr("wait 8 +"));
    EXPECT_THAT(listing, HasSubstr("put speeds+1, $09"));
}

TEST(Profile, IsTheSameHoweverItIsSavedOrTyped) {
    const std::string clean = fixture_profile();
    std::string capitals = clean;
    std::transform(capitals.begin(), capitals.end(), capitals.begin(), ::toupper);
    for (const std::string& form :
         {with_all_replaced(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean, capitals,
          with_all_replaced(clean, " = ", "\t=\t"), with_all_replaced(clean, "\"$", "\"0x"),
          replaced(clean, "0x0300", "$0300"), replaced(clean, "0xFF", "0XFF"),
          clean.substr(0, clean.size() - 1)}) {
        EXPECT_EQ(fixture_listing(form), fixture_listing(clean)) << form;
    }
}

TEST(Profile, ListsEveryMistakeWithItsLineAndColumn) {
    EXPECT_THAT(problems_in("format = 1\n"
                            "name = 'x'\n"
                            "colour = 3\n"
                            "[[tier]]\n"
                            "name = 't'\n"
                            "timer = '[$10 + '\n"
                            "op = [\n"
                            "{ code = '1n', name = 'a', operands = 'v: u8 @n' },\n"
                            "{ code = 'n1', name = 'b', operands = 'v: u8 @n' },\n"
                            "{ code = '20', name = 'c', operands = 'v: u9' },\n"
                            "{ code = '21', name = 'a' }]\n"),
                ElementsAre(HasSubstr("p.toml:3:1: unknown key"),
                            HasSubstr("p.toml:6:17: timer: expected a number"),
                            HasSubstr("p.toml:9:10: code: it overlaps a on line 8"),
                            HasSubstr("p.toml:10:39: operands: unknown type"),
                            HasSubstr("p.toml:11:23: name: another opcode has it")));
}

TEST(Profile, RefusesWhatItCannotRead) {
    EXPECT_ERROR(scripts::parse_profile("format = 3\nname = 'x'", "p.toml"), "update Ringside");
    EXPECT_ERROR(scripts::parse_profile("format = 1\nname = 'x", "p.toml"), "p.toml:2:");
    EXPECT_ERROR(scripts::parse_profile("", "p.toml"), "format");
    EXPECT_ERROR(scripts::parse_profile(std::string("\xFF\xFE"
                                                    "f\0",
                                                    4),
                                        "p.toml"),
                 "UTF-16");
    EXPECT_ERROR(scripts::parse_profile(std::string((32 << 20) + 1, ' '), "p.toml"), "32 MiB");
    EXPECT_ERROR(scripts::parse_profile("a = " + std::string(100'000, '['), "p.toml"), "p.toml:1:");
    EXPECT_ERROR(raw_game("timer = '" + std::string(300, '(') + "'", {}), "limit of 256");
}

TEST(Profile, AnyTruncationLoadsOrNamesItsPlace) {
    const std::string clean = fixture_profile();
    for (size_t size = 0; size < clean.size(); size += 3) {
        for (const std::string& problem : problems_in(clean.substr(0, size))) {
            ASSERT_THAT(problem, testing::ContainsRegex("^p.toml:[1-9][0-9]*:[1-9][0-9]*: ."));
        }
    }
}

TEST(Recognition, AChangedCartIsKnownByItsHooks) {
    EXPECT_EQ(scripts::recognise(*demo_game().rom()).note, "");
    const scripts::Recognition found =
        scripts::recognise(*edited(demo_game(), ".org full_steam\nset_loop 3").rom());
    ASSERT_TRUE(found.profile);
    EXPECT_EQ(found.profile->name, "demo");
    EXPECT_THAT(found.note, HasSubstr("its hooks match"));
}

TEST(Recognition, ACartWhoseHooksDifferSaysSo) {
    const scripts::Recognition found =
        scripts::recognise(*edited(demo_game(), ".org F:E201\n.byte $EA").rom());
    EXPECT_FALSE(found.profile);
    EXPECT_THAT(found.note, HasSubstr("differs in this cart (behavior)"));
}

}  // namespace
}  // namespace ringside::test
