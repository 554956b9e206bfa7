#include <fmt/core.h>

#include "formats/movies/self_test.h"
#include "queries/query.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

// Some reports are coloured with a terminal's escape sequences.
std::string without_colours(std::string_view report) {
    std::string text(take_until(report, '\x1B'));
    while (!report.empty()) {
        take_until(report, 'm');
        text += take_until(report, '\x1B');
    }
    return text;
}

class TestQuery : public Query {
    void declare(Parameters& parameters, Subject& subject) override {
        parameters.add("--frames", frames_, "Give up after this many frames (default 7200)");
        subject.declare_console(parameters);
    }

    Status answer(Subject& subject, Reply& reply) override {
        game::Launch launched = subject.launch();
        formats::SelfTest test = formats::run_self_test(launched.console, frames_, launched.movie,
                                                        {.sync = launched.options.sync});
        test.report = without_colours(test.report);
        reply
            .table(formats::Columns<formats::SelfTest>()
                       .add("passed", &formats::SelfTest::passed)
                       .add("result", &formats::SelfTest::result)
                       .add_constant("frames", launched.frame())
                       .add("report", &formats::SelfTest::report))
            .add(test);
        if (!test.report.empty()) {
            for (const auto line : split(trim(test.report), '\n')) reply.print(printable(line));
        }
        if (test.passed()) return Status::Done;
        reply.say(failure(test));
        return Status::NotMet;
    }

    std::string failure(const formats::SelfTest& test) const {
        if (test.result) return fmt::format("the test failed with result {}", *test.result);
        return fmt::format(
            fmt::runtime(test.has_protocol ? "the test had not finished after {} frames"
                                           : "the ROM reported nothing at $6000 in {} frames"),
            frames_);
    }

    uint64_t frames_ = 7200;
};

}  // namespace

QueryPointer test_query() { return std::make_unique<TestQuery>(); }

}  // namespace ringside::queries
