// `patches` and `table`: the ledger by time, and by field.
#include "analysis/patches.h"

#include <fmt/core.h>

#include "analysis/wording.h"
#include "queries/run_query.h"
#include "queries/script_columns.h"

namespace ringside::queries {
namespace {

Table<Write> writes_table(const Run& run, Reply& reply) {
    const Profile& profile = run.profile();
    const auto field = [&](const Write& write) {
        return profile.field_at(write.target) ? std::optional(profile.address_text(write.target))
                                              : std::nullopt;
    };
    return reply.table(Columns<Write>()
                           .include(run.act_columns())
                           .add("target", &Write::target)
                           .add("old", &Write::old_value)
                           .add("new", &Write::new_value)
                           .add("field", field),
                       [&, field](const Write& write) {
                           const std::optional<std::string> name = field(write);
                           return fmt::format("{}  {:<18} ${:04X}  ${:02X} -> ${:02X}{}",
                                              run.when_text(write), actor_text(profile, write),
                                              write.target, write.old_value, write.new_value,
                                              name ? "  " + *name : "");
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
        const Table<Write> table = writes_table(run, reply);
        const Log<Write>& writes = all_ ? run.ledger().script_writes() : run.ledger().patches();
        uint64_t listed_until = 0;
        do {
            for (auto write = writes.first_after(listed_until); write != writes.end(); ++write) {
                if (write->cycle > run.session().cycle()) break;
                if (tier.value_or(write->tier) != write->tier) continue;
                if (write_matches(run.ledger(), *write, filter_)) table.add(*write);
            }
            listed_until = run.session().cycle();
        } while (run.next_frame());
    }

    std::string tier_;
    std::string filter_;
    bool all_ = false;
};

Table<TableRow> fields_table(const Run& run, Reply& reply) {
    return reply.table(
        Columns<TableRow>()
            .add("field", [](const TableRow& row) { return row.field->name; })
            .add("target", [](const TableRow& row) { return *row.field->address; })
            .add("value", &TableRow::value)
            .nest("writer", run.act_columns(), &TableRow::last_write),
        [&](const TableRow& row) {
            const Write* write = row.last_write;
            const std::string writer =
                write ? run.when_text(*write) + "  " + actor_text(run.profile(), *write) : "";
            return unpadded(fmt::format("${:04X}  {:<26} {:<24} {}", *row.field->address,
                                        row.field->name, row.value, writer));
        });
}

Table<Line> to_come_table(const Profile& profile, Reply& reply) {
    return reply.table(
        Columns<Line>()
            .nest("to_come", line_columns(profile), [](const Line& line) { return &line; })
            .add("round", &Line::round),
        [&](const Line& line) {
            return fmt::format("to come: {}  round {}, {}", profile.layout.text(line.position),
                               line.round, line.reading);
        });
}

class ConfigurationQuery : public RunQuery {
    void explain(Run& run, Reply& reply) override {
        run.finish();
        const auto fields = fields_table(run, reply);
        const auto to_come = to_come_table(run.profile(), reply);
        fields.add_all(configuration_table(run.ledger()));
        for (const Line* line : patches_to_come(run.session())) to_come.add(*line);
    }
};

}  // namespace

QueryPointer patches_query() { return std::make_unique<PatchesQuery>(); }
QueryPointer table_query() { return std::make_unique<ConfigurationQuery>(); }

}  // namespace ringside::queries
