#include "expression/expression.h"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "games.h"
#include "ringside/console.h"
#include "support/errors.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

int64_t value_of(std::string_view text) { return Expression(text).evaluate(Context{}); }

TEST(Expression, ReadsNumbersInEveryNotation) {
    for (const char* text : {"31", "$1F", "$1f", "0x1F", "0X1f", "%11111", "0b11111", " \t031 "}) {
        EXPECT_EQ(value_of(text), 31) << text;
    }
}

TEST(Expression, HasThePrecedenceOfC) {
    EXPECT_EQ(value_of("2 + 3 * 4"), 14);
    EXPECT_EQ(value_of("20 - 5 - 3"), 12);
    EXPECT_EQ(value_of("1 << 2 + 1"), 8);
    EXPECT_EQ(value_of("1 < 2 << 1"), 1);
    EXPECT_EQ(value_of("2 == 2 < 3"), 0);
    EXPECT_EQ(value_of("6 & 2 == 2"), 0);
    EXPECT_EQ(value_of("1 | 6 ^ 3 & 2"), 5);
    EXPECT_EQ(value_of("1 || 0 && 0"), 1);
    EXPECT_EQ(value_of("0 ? 1 : 0 ? 2 : 3"), 3);
    EXPECT_EQ(value_of("-~!0 * 7 % 4"), 2);
    EXPECT_EQ(value_of("min(3, -4) + max(1, 2) * abs(-5)"), 6);
}

TEST(Expression, AgreesWithTheCompilerOnRandomValues) {
    Names names;
    names.define("i", Expression::variable(0));
    names.define("j", Expression::variable(1));
    const Expression expression("(i - j) * 3 / (j | 1) + (i % 7 << 2) - (i >= j ? i ^ j : i >> 1)",
                                names);
    std::mt19937 random(1);
    for (int round = 0; round < 1000; ++round) {
        const int64_t i = random() % 100000;
        const int64_t j = static_cast<int32_t>(random());
        const std::vector<int64_t> variables{i, j};
        ASSERT_EQ(expression.evaluate({.variables = variables}),
                  (i - j) * 3 / (j | 1) + (i % 7 << 2) - (i >= j ? i ^ j : i >> 1));
    }
}

TEST(Expression, HasAValueWhereCHasNone) {
    EXPECT_EQ(value_of("5 / 0 + 5 % 0"), 0);
    EXPECT_EQ(value_of("1 << 64"), 0);
    EXPECT_EQ(value_of("(1 << 63) / -1"), std::numeric_limits<int64_t>::min());
}

TEST(Expression, ReadsTheConsoleWithoutChangingIt) {
    Console console(small_cart(store(0x10, 0x34) + store(0x11, 0x12)));
    for (int i = 0; i < 3; ++i) console.run_frame({});
    const std::vector<uint8_t> state = console.save_state();
    EXPECT_EQ(Expression("[$10]").evaluate(console), 0x34);
    EXPECT_EQ(Expression("{$810}").evaluate(console), 0x1234);
    EXPECT_EQ(Expression("A").evaluate(console), 0x12);
    EXPECT_EQ(Expression("frame").evaluate(console), 3);
    Expression("[$2002] + [$2007] + [$4015] + [$4016]").evaluate(console);
    EXPECT_EQ(console.save_state(), state);
}

TEST(Expression, KnowsAProfilesFieldsAndEnumerations) {
    const scripts::Profile& profile = demo_game().profile();
    EXPECT_EQ(profile.expression("&Main_Behavior").constant_value(), 0x0300);
    EXPECT_EQ(profile.expression("slot.special").constant_value(), 1);
    EXPECT_THAT(profile.expression("main_behavior").addresses(),
                testing::ElementsAre(0x300, 0x301));
}

TEST(Expression, NamesTheColumnOfAMistake) {
    EXPECT_ERROR(value_of("1 +"), "column 4: expected a number");
    EXPECT_ERROR(value_of("[1 + 2"), "column 7: expected ']'");
    EXPECT_ERROR(value_of("a = 3"), "column 3: expected an operator; write ==");
    EXPECT_ERROR(value_of("2 * starz"), "column 5: unknown name");
    EXPECT_ERROR(value_of("1F"), "hex is written $1F");
    EXPECT_ERROR(value_of("99999999999999999999"), "64 bits");
}

TEST(Expression, NestsTo256Levels) {
    const auto nested = [](size_t depth) {
        return std::string(depth, '(') + "7" + std::string(depth, ')');
    };
    EXPECT_EQ(value_of(nested(256)), 7);
    EXPECT_ERROR(value_of(nested(257)), "limit of 256");
    EXPECT_ERROR(value_of(std::string(1'000'000, '-') + "1"), "limit of 256");
}

TEST(Expression, RefusesNamesThatDoubleWithoutEnd) {
    Names names;
    names.define("n0", Expression("[1]"));
    const auto define_all = [&] {
        for (int i = 1; i < 64; ++i) {
            names.define(fmt::format("n{}", i),
                         Expression(fmt::format("n{0} + n{0}", i - 1), names));
        }
    };
    EXPECT_ERROR(define_all(), "too many terms");
}

}  // namespace
}  // namespace ringside::test
