// The commands that begin with `memory`.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/machine/machine_command.h"
#include "machine/cpu_instruction.h"
#include "machine/last_writer.h"
#include "machine/ram_search.h"
#include "machine/spaces.h"
#include "platform/file.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

class ShowCommand : public MachineCommand {
    void declare_own(Arguments& arguments) override {
        std::vector<std::pair<std::string, Space>> spaces;
        spaces.reserve(kSpaces.size());
        for (const SpaceName& name : kSpaces) spaces.emplace_back(name.word, name.space);
        arguments.choice("--space", space_, spaces, "Which memory; cpu by default");
        arguments.add("--at", at_, "An address in hex, a label or a field").shown_as("WHERE");
        arguments.add("--count", count_, "How many bytes; 256 by default, or 1 with --writers", 1);
        arguments.flag("--writers", wants_writers_, "A line a byte, with what last wrote it");
    }

    void prepare() override { start(); }

    void conclude() override {
        const auto [space, first] = start();
        const size_t end =
            std::min(console().size(space), first + count_.value_or(wants_writers_ ? 1 : 256));
        if (wants_writers_ || wants_json()) {
            for (size_t address = first; address < end; address++) print_byte({space, address});
            return;
        }
        for (size_t row = first; row < end; row += 16) {
            std::vector<uint8_t> bytes(std::min<size_t>(16, end - row));
            for (size_t i = 0; i < bytes.size(); i++) bytes[i] = console().peek(space, row + i);
            print_line(fmt::format("{:04X}  {}", row, hex_bytes(bytes)));
        }
    }

    Cell start() const {
        return naming_file("--at", [&] { return locate_cell(at_, space_, console(), labels()); });
    }

    void print_byte(Cell cell) const {
        const uint8_t value = console().peek(cell.space, cell.address);
        const std::string name = cell_name(console(), cell, labels());
        Json json = Json::object({{"target", cell.address}, {"value", value}, {"name", name}});
        std::string story = "not written in this run";
        WriterSearch search(session(), cell);
        while (wants_writers_ && search.step()) continue;
        if (wants_writers_) json.set("writer", Json());
        if (const std::optional<Writer>& writer = search.writer()) {
            const int64_t frame = shown_frame(writer->frame);
            json.set("writer",
                     located(writer->instruction,
                             Json::object({{"frame", frame}, {"old", writer->old_value}})));
            story = fmt::format("replaced {:02X} in frame {}, at {}", writer->old_value, frame,
                                labels().describe(writer->instruction));
        }
        report(json, fmt::format("{:04X}  {:02X}  {:<24} {}", cell.address, value, name, story));
    }

    Space space_ = Space::Cpu;
    std::string at_ = "0";
    std::optional<uint32_t> count_;
    bool wants_writers_ = false;
};

class RamSearchCommand : public MachineCommand {
    void declare_own(Arguments& arguments) override {
        arguments
            .each(
                "--keep", [this](const std::string& text) { add_round(text); },
                "At that frame, keep the addresses for which it is true: `300:value < old`")
            .shown_as("FRAME:EXPR")
            .required();
        arguments.flag("--words", format_.is_word, "Look at 16-bit values, low byte first");
        arguments.flag("--signed", format_.is_signed, "Read values as signed");
    }

    void add_round(std::string_view text) {
        std::string_view condition = text;
        const std::optional<int64_t> frame = parse_number(trim(take_until(condition, ':')));
        if (!frame || condition.empty()) throw Error(in_quotes(text) + " is not FRAME:EXPR");
        rounds_.emplace(*frame, condition);
    }

    void prepare() override {
        search_.emplace(console(), format_);
        for (const auto& [frame, condition] : rounds_) {
            RamSearch(*search_).keep(console(), condition, session().names());
        }
        after_frame();
    }

    void after_frame() override {
        while (!rounds_.empty() && rounds_.begin()->first <= shown_frame(session().frame())) {
            search_->keep(console(), rounds_.begin()->second, session().names());
            rounds_.erase(rounds_.begin());
        }
    }

    void conclude() override {
        if (!rounds_.empty()) {
            throw Error(
                fmt::format("--keep: the run ended before frame {}", rounds_.begin()->first));
        }
        for (const RamSearch::Candidate& candidate : search_->candidates()) {
            const uint16_t address = candidate.address;
            const int32_t value = search_->value_at(console(), address);
            const std::string name = labels().name_of({address});
            report(Json::object({{"target", address}, {"value", value}, {"name", name}}),
                   fmt::format("{:04X} {:>6}  {}", address, value, name));
        }
    }

    std::multimap<int64_t, std::string> rounds_;
    RamSearch::Format format_;
    std::optional<RamSearch> search_;
};

}  // namespace

CommandPointer memory_show_command() { return std::make_unique<ShowCommand>(); }
CommandPointer memory_search_command() { return std::make_unique<RamSearchCommand>(); }

}  // namespace ringside::cli
