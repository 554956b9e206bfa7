// How long a sweep of frame windows takes, and how much a second thread gains.
#include <fmt/format.h>

#include <chrono>

#include "benchmarks/benchmarks.h"
#include "benchmarks/measure.h"
#include "combat/exchange.h"
#include "combat/moves.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/scene_entry.h"
#include "search/windows.h"
#include "support/paths.h"

namespace ringside::bench {

void windows() {
    // The second before the first jab of Piston Honda or, without his cart, of the demo's Rivet.
    const std::filesystem::path cart = test::suite_path("punch-out.nes");
    const bool has_cart = std::filesystem::exists(cart);
    Console console(test::rom_at(has_cart ? cart : test::build_path("carts/demo.nes")));
    const scripts::ProfilePointer profile = scripts::recognise(*console.rom()).profile;
    const char* scene = has_cart ? "piston-honda-1" : "rivet";
    const formats::Movie entry = enter_scene(console, profile, profile->scene_index(scene));
    search::WindowsQuery query{.moves = combat::parse_moves("L,R,D,B,A,UB", 8, nullptr),
                               .first = console.frame() + (has_cart ? 755 : 43),
                               .horizon = 90};
    query.last = query.first + 59;
    search::Future future(console, entry);
    future.run_to(query.first, search::Search());

    const auto judge = [&](const search::Press&, const Console& before, const Console& after) {
        return combat::Exchange::between(*profile->combat, before, after);
    };
    const auto seconds_with = [&](unsigned jobs) {
        search::Search search;
        search.jobs = jobs;
        const auto start = std::chrono::steady_clock::now();
        search::find_windows(future, query, search, judge, [](const combat::Exchange&) {});
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    const Contest contest({[&] { return seconds_with(1); }, [&] { return seconds_with(2); }}, 5);
    fmt::print("{}: 60 frames x 6 actions x a horizon of 90, by the clock on the wall\n", scene);
    fmt::print("one thread {:.2f} s, two threads {:.2f} s: {:.2f} times as fast\n",
               contest.median_of(0), contest.median_of(1), contest.ratio(0, 1));
}

}  // namespace ringside::bench
