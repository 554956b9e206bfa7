#include <fmt/core.h>

#include "machine/code_data_log.h"
#include "platform/file.h"
#include "queries/run_query.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

class CpuLogQuery : public MachineQuery {
    using Total = machine::CodeDataLog::Total;

    void declare_own(Parameters& parameters) override {
        parameters.output("-o,--output", output_, "Write the log in FCEUX's .cdl format",
                          "--merge");
        parameters.input("--merge", earlier_, "Add an earlier .cdl; may be repeated");
    }

    void explain(Run& run, Reply& reply) override {
        machine::CodeDataLog log(*run.console().rom(), run.session().profile());
        for (const std::filesystem::path& path : earlier_) {
            const std::vector<uint8_t> file = platform::read_file(path, platform::kRomLimit);
            if (const auto warning = platform::naming_file(path, [&] { return log.merge(file); })) {
                reply.warn(printable(path.string()) + ": " + *warning);
            }
        }
        replay(run.session().history(), run.session().history().first_cycle(),
               run.session().cycle(), log);
        run.finish(log);
        if (!output_.empty()) platform::write_file(output_, log.file());
        const auto table =
            reply.table(formats::Columns<Total>()
                            .add("use", &Total::name)
                            .add("bytes", &Total::bytes)
                            .add("of", &Total::of),
                        [](const Total& it) {
                            return fmt::format("{:<10}{:>8} bytes {:>5.1f}%", it.name, it.bytes,
                                               100.0 * it.bytes / it.of);
                        });
        table.add_all(log.totals());
    }

    std::filesystem::path output_;
    std::vector<std::filesystem::path> earlier_;
};

}  // namespace

QueryPointer cpu_log_query() { return std::make_unique<CpuLogQuery>(); }

}  // namespace ringside::queries
