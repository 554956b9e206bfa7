#include <fmt/core.h>

#include <map>

#include "machine/ram_search.h"
#include "queries/run_query.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

class MemorySearchQuery : public MachineQuery {
    using Candidate = machine::RamSearch::Candidate;

    void declare_own(Parameters& parameters) override {
        parameters
            .each(
                "--keep", [this](const std::string& text) { add_round(text); },
                "At that frame, keep the addresses for which it is true: `300:value < old`")
            .shown_as("FRAME:EXPR")
            .required();
        parameters.flag("--words", format_.is_word, "Look at 16-bit values, low byte first");
        parameters.flag("--signed", format_.is_signed, "Read values as signed");
    }

    void add_round(std::string_view text) {
        std::string_view condition = text;
        const std::optional<int64_t> frame = parse_number(trim(take_until(condition, ':')));
        if (!frame || condition.empty()) throw Error(in_quotes(text) + " is not FRAME:EXPR");
        rounds_.emplace(*frame, condition);
    }

    void explain(Run& run, Reply& reply) override {
        const Names& names = run.session().names();
        machine::RamSearch search(run.console(), format_);
        for (const auto& [frame, condition] : rounds_)
            machine::RamSearch(search).keep(run.console(), condition, names);
        auto round = rounds_.begin();
        do {
            const int64_t now = run.shown_frame(run.session().frame());
            for (; round != rounds_.end() && round->first <= now; ++round) {
                search.keep(run.console(), round->second, names);
            }
        } while (run.next_frame());
        if (round != rounds_.end()) {
            throw Error(fmt::format("--keep: the run ended before frame {}", round->first));
        }

        const auto value = [&](const Candidate& it) {
            return search.value_at(run.console(), it.address);
        };
        const auto name = [&](const Candidate& it) { return run.labels().name_of({it.address}); };
        const auto table = reply.table(
            formats::Columns<Candidate>()
                .add("target", &Candidate::address)
                .add("value", value)
                .add("name", name),
            [&](const Candidate& it) {
                return unpadded(fmt::format("{:04X} {:>6}  {}", it.address, value(it), name(it)));
            });
        table.add_all(search.candidates());
    }

    std::multimap<int64_t, std::string> rounds_;
    machine::RamSearch::Format format_;
};

}  // namespace

QueryPointer memory_search_query() { return std::make_unique<MemorySearchQuery>(); }

}  // namespace ringside::queries
