// The library's public face. Programs rely on every name used here.
#include "ringside/query.h"

#include <set>

#include "support/errors.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Query, GivesTypedRowsAndTheCommandsText) {
    const Answer answer = query(
        "run",
        {{"rom", "demo"}, {"frames", 3}, {"print", Datum::List{"frame", "6*7"}}, {"until", "0"}});
    EXPECT_EQ(answer.status, Status::NotMet);
    EXPECT_THAT(answer.messages, ElementsAre(HasSubstr("still false")));
    EXPECT_EQ(answer.text, "3\n42\n");
    ASSERT_EQ(answer.columns.size(), 2U);
    EXPECT_EQ(answer.columns[0].type, Datum::Type::Text);
    EXPECT_EQ(answer.columns[1].type, Datum::Type::Integer);
    EXPECT_EQ(answer.rows.at(1)["value"].integer(), 42);
    EXPECT_TRUE(answer.rows[1]["absent"].is_null());
    EXPECT_THROW(answer.rows[1]["value"].text(), Error);
}

TEST(Query, RefusesBadOptionsByName) {
    const auto ask = [](const char* name, Options options) {
        options.emplace_back("rom", "demo");
        return query(name, options).status;
    };
    EXPECT_ERROR(ask("tarce", {}), "no query \"tarce\"");
    EXPECT_ERROR(ask("trace", {}), "--frames is required");
    EXPECT_ERROR(ask("trace", {{"frmes", 1}}), "no option \"frmes\"");
    EXPECT_ERROR(ask("trace", {{"frames", -1}}), "--frames");
    EXPECT_ERROR(ask("trace", {{"frames", 0.5}}), "--frames");
    EXPECT_ERROR(ask("trace", {{"frames", Datum::List{1, 2}}}), "only one");
    EXPECT_ERROR(ask("coverage", {{"frames", 1}, {"lines", "yes"}}), "true or false");
    EXPECT_EQ(ask("run", {{"break_", "new"}, {"ram_fill", "ff"}, {"frames", Datum()}}),
              Status::Done);
}

TEST(Query, NoTwoParametersShareAName) {
    for (const QueryName& each : all_queries()) {
        std::set<std::string> names{"json", "csv"};
        for (const Parameter& parameter : parameters_of(each.name)) {
            EXPECT_TRUE(names.insert(parameter.name).second) << each.name << ' ' << parameter.name;
        }
    }
}

// The cells are as RFC 4180 has them.
TEST(Rows, AreWrittenAsCsvAndJson) {
    const std::vector<Column> columns{
        {"a"}, {"b"}, {"c", Datum::Type::Record, {{"x"}, {"y"}}}, {"d"}, {"e"}};
    const Datum row = Datum::Record{{"a", "say \"hi\", twice"},
                                    {"b", Datum::List{Datum::Range{3, 9}, Datum::Range{14, 14}}},
                                    {"c", Datum::Record{{"x", -2}, {"y", "=1+1"}}},
                                    {"e", true}};
    EXPECT_EQ(csv_header(columns), "a,b,c.x,c.y,d,e");
    EXPECT_EQ(csv_line(columns, row), R"("say ""hi"", twice",3..9 14,-2,'=1+1,,true)");
    EXPECT_EQ(row.json(),
              R"({"a":"say \"hi\", twice","b":[[3,9],[14,14]],"c":{"x":-2,"y":"=1+1"},"e":true})");
}

}  // namespace
}  // namespace ringside::test
