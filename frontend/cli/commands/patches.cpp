// `patches` and `table`: the ledger by time, and by field.
#include "analysis/patches.h"

#include <fmt/core.h>

#include "analysis/wording.h"
#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class PatchesCommand : public Investigation {
    void declare_own(Arguments& arguments) override {
        arguments.add("--tier", tier_name_, "Only this tier's writes").shown_as("TIER");
        arguments.add("--filter", filter_, "Only writes that have all these words")
            .shown_as("WORDS");
        arguments.flag("--all", all_, "Also the side effects of opcodes that are not stores");
    }

    void prepare() override {
        if (!tier_name_.empty()) tier_ = profile().tier_index(tier_name_);
    }

    void after_frame() override {
        const Log<Write>& writes = all_ ? ledger().script_writes() : ledger().patches();
        for (auto write = writes.first_after(printed_until_); write != writes.end(); ++write) {
            if (tier_.value_or(write->tier) != write->tier) continue;
            if (write_matches(ledger(), *write, filter_)) print(*write);
        }
        printed_until_ = session().cycle();
    }

    void print(const Write& write) const {
        const std::string place = profile().address_text(write.target);
        const bool is_named = profile().field_at(write.target) != nullptr;
        if (!wants_json()) {
            return print_line(fmt::format("{}  {:<18} ${:04X}  ${:02X} -> ${:02X}{}",
                                          when_text(write), actor_text(profile(), write),
                                          write.target, write.old_value, write.new_value,
                                          is_named ? "  " + place : ""));
        }
        Json json = act_json(write);
        json.set("target", write.target);
        json.set("old", write.old_value);
        json.set("new", write.new_value);
        json.set("field", is_named ? Json(place) : Json());
        print_json(json);
    }

    std::string tier_name_;
    std::optional<size_t> tier_;
    std::string filter_;
    bool all_ = false;
    uint64_t printed_until_ = 0;
};

class TableCommand : public Investigation {
    void conclude() override {
        for (const TableRow& row : configuration_table(ledger())) print(row);
        for (const Line* line : patches_to_come(session())) print(*line);
    }

    void print(const TableRow& row) const {
        const Write* write = row.last_write;
        if (wants_json()) {
            return print_json(Json::object({{"field", row.field->name},
                                            {"target", *row.field->address},
                                            {"value", row.value},
                                            {"writer", write ? act_json(*write) : Json()}}));
        }
        const std::string writer =
            write ? fmt::format("{}  {}", when_text(*write), actor_text(profile(), *write)) : "";
        print_line(trim(fmt::format("${:04X}  {:<26} {:<24} {}", *row.field->address,
                                    row.field->name, row.value, writer)));
    }

    void print(const Line& line) const {
        if (wants_json()) {
            return print_json(
                Json::object({{"to_come", line_json(profile(), line)}, {"round", line.round}}));
        }
        print_line(fmt::format("to come: {}  round {}, {}", profile().layout.text(line.position),
                               line.round, line.reading));
    }
};

}  // namespace

CommandPointer patches_command() { return std::make_unique<PatchesCommand>(); }
CommandPointer table_command() { return std::make_unique<TableCommand>(); }

}  // namespace ringside::cli
