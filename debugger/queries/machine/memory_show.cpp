#include <fmt/core.h>

#include <algorithm>

#include "machine/cpu_instruction.h"
#include "machine/last_writer.h"
#include "machine/spaces.h"
#include "platform/file.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

struct ShownByte {
    Cell cell;
    std::optional<machine::Writer> writer{};
};

// The bytes, sixteen a line.
void print_hex_dump(const Console& console, std::span<const Cell> cells, Reply& reply) {
    for (size_t row = 0; row < cells.size(); row += 16) {
        std::vector<uint8_t> bytes;
        for (const Cell& cell : cells.subspan(row, std::min<size_t>(16, cells.size() - row))) {
            bytes.push_back(console.peek(cell.space, cell.address));
        }
        reply.print(fmt::format("{:04X}  {}", cells[row].address, machine::hex_bytes(bytes)));
    }
}

Table<ShownByte> memory_table(const Run& run, bool has_writers, Reply& reply) {
    const auto value = [&](const ShownByte& it) {
        return run.console().peek(it.cell.space, it.cell.address);
    };
    const auto name = [&](const ShownByte& it) {
        return machine::cell_name(run.console(), it.cell, run.labels());
    };
    auto columns = formats::Columns<ShownByte>()
                       .add("target", [](const ShownByte& it) { return it.cell.address; })
                       .add("value", value)
                       .add("name", name);
    if (!has_writers) return reply.table(columns);

    const auto writer =
        formats::Columns<machine::Writer>()
            .add("frame", [&](const machine::Writer& it) { return run.shown_frame(it.frame); })
            .add("old", &machine::Writer::old_value)
            .include(run.location_columns(), &machine::Writer::instruction);
    const auto story = [&](const machine::Writer& it) {
        return fmt::format("replaced {:02X} in frame {}, at {}", it.old_value,
                           run.shown_frame(it.frame), run.labels().describe(it.instruction));
    };
    return reply.table(
        columns.nest("writer", writer, &ShownByte::writer), [=](const ShownByte& it) {
            return fmt::format("{:04X}  {:02X}  {:<24} {}", it.cell.address, value(it), name(it),
                               it.writer ? story(*it.writer) : "not written in this run");
        });
}

class MemoryShowQuery : public MachineQuery {
    void declare_own(Parameters& parameters) override {
        std::vector<std::pair<std::string, Space>> spaces;
        spaces.reserve(machine::kSpaces.size());
        for (const machine::SpaceName& name : machine::kSpaces)
            spaces.emplace_back(name.word, name.space);
        parameters.choice("--space", space_, spaces, "Which memory; cpu by default");
        parameters.add("--at", at_, "An address in hex, a label or a field").shown_as("WHERE");
        parameters.add("--count", count_, "How many bytes; 256 by default, or 1 with --writers", 1);
        parameters.flag("--writers", wants_writers_, "A line a byte, with what last wrote it");
    }

    void explain(Run& run, Reply& reply) override {
        chosen_cells(run);
        run.finish();
        const std::vector<Cell> cells = chosen_cells(run);
        const auto table = memory_table(run, wants_writers_, reply);
        machine::WriterSearch search(run.session(),
                                     wants_writers_ ? cells : std::span<const Cell>());
        while (search.step()) continue;
        for (size_t i = 0; i < cells.size(); i++) {
            table.add({cells[i], wants_writers_ ? search.writer(i) : std::nullopt});
        }
        if (!wants_writers_) print_hex_dump(run.console(), cells, reply);
    }

    std::vector<Cell> chosen_cells(const Run& run) const {
        Cell cell = platform::naming_file(
            "--at", [&] { return machine::locate_cell(at_, space_, run.console(), run.labels()); });
        const uint64_t count = count_.value_or(wants_writers_ ? 1 : 256);
        std::vector<Cell> cells;
        for (; cells.size() < count && cell.address < run.console().size(cell.space);
             cell.address++) {
            cells.push_back(cell);
        }
        return cells;
    }

    Space space_ = Space::Cpu;
    std::string at_ = "0";
    std::optional<uint32_t> count_;
    bool wants_writers_ = false;
};

}  // namespace

QueryPointer memory_show_query() { return std::make_unique<MemoryShowQuery>(); }

}  // namespace ringside::queries
