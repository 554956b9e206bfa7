// Frames per CPU-second, beside Nestopia's.
#include <fmt/format.h>

#include <cmath>

#include "benchmarks/benchmarks.h"
#include "benchmarks/measure.h"
#include "ringside/picture.h"
#include "ringside/sound.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/tracer.h"
#include "support/libretro_host.h"
#include "support/paths.h"
#include "support/workloads.h"

namespace ringside::bench {
namespace {

constexpr uint64_t kSpeedFrames = 3600;

std::function<double()> core_speed(const std::filesystem::path& core,
                                   const test::Workload& workload, const formats::Movie& movie) {
    return [core, &workload, &movie] {
        test::LibretroHost host(core, workload.rom);
        return kSpeedFrames / cpu_seconds([&] {
                   for (uint64_t frame = 0; frame < kSpeedFrames; frame++) {
                       host.run_frame(movie.at(frame).pads);
                   }
               });
    };
}

double console_speed(const test::Workload& workload, const formats::Movie& movie,
                     const RunOptions& options) {
    Console console(test::rom_at(workload.rom));
    return kSpeedFrames / cpu_seconds([&] {
               while (console.frame() < kSpeedFrames) {
                   if (options.sound) options.sound->samples.clear();
                   formats::play_frame(console, movie, options);
               }
           });
}

}  // namespace

void speed() {
    fmt::print("{:14}{:>10}{:>10}{:>8}\n", "frames/CPU-s", "Ringside", "Nestopia", "ratio");
    const std::vector<test::Workload> workloads = test::present_workloads();
    double product = 1;
    for (const test::Workload& workload : workloads) {
        const formats::Movie movie = workload.movie(kSpeedFrames);
        const Contest contest({core_speed(test::ringside_core(), workload, movie),
                               core_speed(test::nestopia_core(), workload, movie)},
                              5);
        fmt::print("{:14}{:10.0f}{:10.0f}{:7.2f}x\n", workload.name, contest.median_of(0),
                   contest.median_of(1), contest.ratio(0, 1));
        product *= contest.ratio(0, 1);
    }
    fmt::print("{:34}{:7.2f}x\n", "geometric mean", std::pow(product, 1.0 / workloads.size()));
}

void modes() {
    const test::Workload workload = test::present_workloads().front();
    const formats::Movie movie = workload.movie(kSpeedFrames);
    const scripts::ProfilePointer profile = scripts::recognise(*test::rom_at(workload.rom)).profile;
    Picture picture;
    Sound sound;
    const auto mode = [&](RunOptions options) -> std::function<double()> {
        return [&, options] { return console_speed(workload, movie, options); };
    };
    const auto lazy = mode({.picture = &picture, .sound = &sound});

    const Contest contest({core_speed(test::nestopia_core(), workload, movie), lazy, mode({}),
                           mode({.picture = &picture, .sound = &sound, .sync = Sync::Lockstep})},
                          3);
    fmt::print("{:24}{:>14}{:>16}\n", workload.name, "frames/CPU-s", "over Nestopia");
    size_t rival = 0;
    for (const char* name : {"Nestopia", "lazy", "no pixels or samples", "lockstep"}) {
        fmt::print("{:24}{:14.0f}{:15.2f}x\n", name, contest.median_of(rival),
                   contest.ratio(rival, 0));
        rival++;
    }

    if (!profile) return;
    scripts::Tracer tracer(profile);
    const Contest tracing({lazy, mode({.picture = &picture, .sound = &sound, .observer = &tracer})},
                          21);
    fmt::print("Tracing all tiers costs {:.1f}%\n", 100 * (tracing.ratio(0, 1) - 1));
}

}  // namespace ringside::bench
