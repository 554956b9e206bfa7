#include "text/text.h"

#include "support/errors.h"
#include "text/base64.h"
#include "text/numbers.h"

namespace ringside::test {
namespace {

TEST(Text, LinesMayEndInAnyWay) {
    Lines lines("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive");
    for (const char* expected : {"one", "two", "three", "", "five"})
        EXPECT_EQ(lines.next(), expected);
    EXPECT_EQ(lines.number(), 5U);
    EXPECT_FALSE(lines.next());
    EXPECT_ERROR(Lines("\xFF\xFEv"), "UTF-16");
}

TEST(Text, NumbersTakeEachPrefix) {
    for (const char* text : {"31", "031", "$1F", "$1f", "0x1F", "0X1f", "%11111"}) {
        EXPECT_EQ(parse_number(text), 31) << text;
    }
    for (const char* text : {"", "$", "1F", "-1", "$-1", "3 1", "0x", "9223372036854775808"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
    EXPECT_EQ(parse_hex("1F"), 31);
}

TEST(Text, MessagesStayOneLineOfValidText) {
    EXPECT_EQ(printable("é漢\n\x1B[0m\x83\x70\xC0\x80\xE6"), "é漢??[0m?p???");
    EXPECT_EQ(in_quotes(std::string(1000, 'x')).size(), 65U);
}

TEST(Text, Base64MatchesItsRfc) {
    for (const auto& [plain, coded] :
         {std::pair{"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}}) {
        EXPECT_EQ(to_base64(bytes_of(plain)), coded);
        EXPECT_EQ(as_text(from_base64(coded)), plain);
    }
}

}  // namespace
}  // namespace ringside::test
