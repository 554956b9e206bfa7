// The commands that begin with `cpu`.
#include <fmt/core.h>

#include "cli/machine/machine_command.h"
#include "machine/call_stack.h"
#include "machine/cpu_trace.h"
#include "machine/disassembly.h"
#include "machine/follower.h"
#include "machine/handlers.h"
#include "platform/file.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

Json step_json(const CpuStep& step, int64_t frame) {
    const Registers& registers = step.registers;
    return Json::object({{"kind", "registers"},
                         {"frame", frame},
                         {"scanline", step.scanline},
                         {"dot", step.dot},
                         {"cycle", step.cycle},
                         {"a", registers.a},
                         {"x", registers.x},
                         {"y", registers.y},
                         {"s", registers.s},
                         {"p", registers.p}});
}

class CodeCommand : public MachineCommand {
    void declare_own(Arguments& arguments) override {
        arguments.add("--at", at_, "List from a label or an address, not the program counter")
            .shown_as("WHERE");
        arguments.add("--count", count_, "How many lines; 16 by default", 0, 0x10000);
    }

    void prepare() override { start(); }

    void conclude() override {
        if (at_.empty()) print_state();
        const Labels names = labels();
        const Disassembly code(console(), start(), names);
        uint16_t address = start().address;
        for (int i = 0; i < count_; i++) {
            const CodeLine line = code.line_at(address);
            print_code(line);
            address = line.next();
        }
    }

    Location start() const {
        return naming_file("--at", [&] { return labels().locate(at_.empty() ? "pc" : at_); });
    }

    void print_state() const {
        const CpuStep now = CpuStep::next(console());
        const Location& here = now.instruction.location;
        report(located(here, step_json(now, shown_frame(now.frame))),
               fmt::format("{}  frame {}, scanline {}, dot {}, cycle {}\nat {}",
                           registers_text(now.registers), shown_frame(now.frame), now.scanline,
                           now.dot, now.cycle, labels().describe(here)));
        for (const Call& call : call_stack(session())) {
            report(located(call.from, Json::object({{"kind", "call"}, {"by", call.kind_text()}})),
                   fmt::format("by {} from {}", call.kind_text(), labels().describe(call.from)));
        }
        if (!wants_json() && count_ > 0) print_line("");
    }

    void print_code(const CodeLine& line) const {
        const Location& location = line.instruction.location;
        const std::string text(trim(line.mnemonic + ' ' + line.operand));
        const std::string bytes = hex_bytes(line.bytes());
        if (!wants_json() && !line.label.empty()) print_line(line.label + ':');
        report(located(location, Json::object({{"kind", "code"},
                                               {"label", line.label},
                                               {"bytes", bytes},
                                               {"text", text}})),
               fmt::format("{:>8}  {:<8}  {:<28}{}", labels().place_text(location), bytes, text,
                           line.comment.empty() ? "" : " ; " + line.comment));
    }

    std::string at_;
    int count_ = 16;
};

class CpuTraceCommand : public MachineCommand {
    void declare_own(Arguments& arguments) override {
        arguments.add("--if", condition_, "Only the instructions before which this is true")
            .shown_as("EXPR");
    }

    void prepare() override {
        tracer_.emplace(
            condition_.empty() ? Expression() : Expression(condition_, session().names()),
            [this](const Console& then, const CpuStep& step) { print(then, step); });
        follower_.emplace(session(), session().cycle());
        tracer_->on_execute(console(), console().registers().pc);
    }

    void after_frame() override { follower_->catch_up(*tracer_); }

    void print(const Console& then, const CpuStep& step) const {
        const int64_t frame = shown_frame(step.frame);
        if (!wants_json()) return report({}, step.text(then, labels(), frame));
        Json json = located(step.instruction.location, step_json(step, frame));
        json.set("text", step.instruction.text(Banks(then), labels()));
        print_json(json);
    }

    std::string condition_;
    std::optional<CpuTracer> tracer_;
    std::optional<Follower> follower_;
};

class LogCommand : public MachineCommand {
    void declare_own(Arguments& arguments) override {
        arguments.add("-o,--output", output_, "Write the log in FCEUX's .cdl format");
        arguments.add("--merge", earlier_, "Add an earlier .cdl; may be repeated");
    }

    void prepare() override {
        log_.emplace(*console().rom(), session().profile());
        for (const std::filesystem::path& path : earlier_) {
            const std::vector<uint8_t> file = read_file(path, kRomLimit);
            naming_file(path, [&] { log_->merge(file); });
        }
        follower_.emplace(session(), session().cycle());
        log_->on_execute(console(), console().registers().pc);
    }

    void after_frame() override { follower_->catch_up(*log_); }

    void conclude() override {
        if (!output_.empty()) write_file(output_, log_->file());
        for (const auto& [name, bytes, of] : log_->totals()) {
            report(Json::object({{"use", name}, {"bytes", bytes}, {"of", of}}),
                   fmt::format("{:<10}{:>8} bytes {:>5.1f}%", name, bytes, 100.0 * bytes / of));
        }
    }

    std::filesystem::path output_;
    std::vector<std::filesystem::path> earlier_;
    std::optional<CodeDataLog> log_;
    std::optional<Follower> follower_;
};

class HandlersCommand : public MachineCommand {
    bool is_about_scripts() const override { return true; }

    void conclude() override {
        for (size_t index = 0; index < profile().tiers.size(); index++) {
            const Tier& tier = profile().tiers[index];
            const std::vector<Handler> handlers = find_handlers(session(), index);
            if (handlers.empty() && !tier.hooks.empty()) {
                print_warning(fmt::format("no known {} opcode has run, so its handlers are unknown",
                                          tier.name));
            }
            for (const auto& [opcode, location] : handlers) {
                report(located(location,
                               Json::object({{"tier", tier.name}, {"op", opcode->mnemonic}})),
                       fmt::format("{:<10} {:<24} {}", tier.name, opcode->mnemonic,
                                   labels().describe(location)));
            }
        }
    }
};

}  // namespace

CommandPointer cpu_code_command() { return std::make_unique<CodeCommand>(); }
CommandPointer cpu_trace_command() { return std::make_unique<CpuTraceCommand>(); }
CommandPointer cpu_log_command() { return std::make_unique<LogCommand>(); }
CommandPointer cpu_handlers_command() { return std::make_unique<HandlersCommand>(); }

}  // namespace ringside::cli
