// What a console costs to copy and to keep.
#include <fmt/format.h>

#include "benchmarks/benchmarks.h"
#include "benchmarks/measure.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/workloads.h"

namespace ringside::bench {

void copies() {
    constexpr int kRepeats = 20'000;
    const test::Workload workload = test::present_workloads().front();
    const formats::Movie movie = workload.movie(2000);
    Console console(test::rom_at(workload.rom));
    while (console.frame() < 2000) formats::play_frame(console, movie);
    Console other = console;
    const std::vector<uint8_t> state = console.save_state();

    const auto report = [](const char* name, const std::function<void()>& work) {
        const Contest contest({[&] {
            return cpu_seconds([&] {
                for (int repeat = 0; repeat < kRepeats; repeat++) work();
            });
        }});
        fmt::print("{:24}{:6.2f} microseconds\n", name, contest.median_of(0) / kRepeats * 1e6);
    };
    report("copy to a new console", [&] { other = Console(console); });
    report("copy over another", [&] { other = console; });
    report("save a state", [&] { console.save_state(); });
    report("load a state", [&] { other.load_state(state); });
}

void memory() {
    const test::Workload workload = test::present_workloads().front();
    for (const char* frames : {"3600", "36000"}) {
        const test::Finished run =
            test::run_program({"time", "--format=%M", test::ringside_program(), "run", workload.rom,
                               "--frames", frames});
        fmt::print("`ringside run` of {:>5} frames peaks at {:.1f} MiB\n", frames,
                   std::stod(run.err) / 1024);
    }
}

}  // namespace ringside::bench
