// `patches` and `table`: the ledger by time, and by field.
#include "analysis/patches.h"

#include <fmt/core.h>

#include "analysis/wording.h"
#include "queries/run_query.h"
#include "queries/script_columns.h"

namespace ringside::queries {
namespace {

Table<analysis::Write> writes_table(const Run& run, Reply& reply) {
    const scripts::Profile& profile = run.profile();
    const auto field = [&](const analysis::Write& write) {
        return profile.field_at(write.target) ? std::optional(profile.address_text(write.target))
                                              : std::nullopt;
    };
    return reply.table(formats::Columns<analysis::Write>()
                           .include(run.act_columns())
                           .add("target", &analysis::Write::target)
                           .add("old", &analysis::Write::old_value)
                           .add("new", &analysis::Write::new_value)
                           .add("field", field),
                       [&, field](const analysis::Write& write) {
                           const std::optional<std::string> name = field(write);
                           return fmt::format(
                               "{}  {:<18} ${:04X}  ${:02X} -> ${:02X}{}", run.when_text(write),
                               analysis::actor_text(profile, write), write.target, write.old_value,
                               write.new_value, name ? "  " + *name : "");
                       });
}

class PatchesQuery : public RunQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("--tier", tier_, "Only this tier's writes").shown_as("TIER");
        parameters.add("--filter", filter_, "Only writes that have all these words")
            .shown_as("WORDS");
        parameters.flag("--all", all_, "Also the side effects of opcodes that are not stores");
    }

    // Frame by frame, since a long run's history is forgotten.
    void explain(Run& run, Reply& reply) override {
        const auto tier =
            tier_.empty() ? std::nullopt : std::optional(run.profile().tier_index(tier_));
        const Table<analysis::Write> table = writes_table(run, reply);
        const analysis::Log<analysis::Write>& writes =
            all_ ? run.ledger().script_writes() : run.ledger().patches();
        uint64_t listed_until = 0;
        do {
            for (auto write = writes.first_after(listed_until); write != writes.end(); ++write) {
                if (write->cycle > run.session().cycle()) break;
                if (tier.value_or(write->tier) != write->tier) continue;
                if (analysis::write_matches(run.ledger(), *write, filter_)) table.add(*write);
            }
            listed_until = run.session().cycle();
        } while (run.next_frame());
    }

    std::string tier_;
    std::string filter_;
    bool all_ = false;
};

Table<analysis::TableRow> fields_table(const Run& run, Reply& reply) {
    return reply.table(
        formats::Columns<analysis::TableRow>()
            .add("field", [](const analysis::TableRow& row) { return row.field->name; })
            .add("target", [](const analysis::TableRow& row) { return *row.field->address; })
            .add("value", &analysis::TableRow::value)
            .nest("writer", run.act_columns(), &analysis::TableRow::last_write),
        [&](const analysis::TableRow& row) {
            const analysis::Write* write = row.last_write;
            const std::string writer =
                write ? run.when_text(*write) + "  " + analysis::actor_text(run.profile(), *write)
                      : "";
            return unpadded(fmt::format("${:04X}  {:<26} {:<24} {}", *row.field->address,
                                        row.field->name, row.value, writer));
        });
}

Table<scripts::Line> to_come_table(const scripts::Profile& profile, Reply& reply) {
    return reply.table(
        formats::Columns<scripts::Line>()
            .nest("to_come", line_columns(profile), [](const scripts::Line& line) { return &line; })
            .add("round", &scripts::Line::clock_lap),
        [&](const scripts::Line& line) {
            return fmt::format("to come: {}  round {}, {}", profile.layout.text(line.position),
                               line.clock_lap, line.reading);
        });
}

class ConfigurationQuery : public RunQuery {
    void explain(Run& run, Reply& reply) override {
        run.finish();
        const auto fields = fields_table(run, reply);
        const auto to_come = to_come_table(run.profile(), reply);
        fields.add_all(analysis::configuration_table(run.ledger()));
        for (const scripts::Line* line : analysis::patches_to_come(run.session()))
            to_come.add(*line);
    }
};

}  // namespace

QueryPointer patches_query() { return std::make_unique<PatchesQuery>(); }
QueryPointer table_query() { return std::make_unique<ConfigurationQuery>(); }

}  // namespace ringside::queries
