#include "formats/movies/fceux_timing.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace ringside::formats {
namespace {

constexpr size_t kHiddenFrames = 2;
constexpr size_t kFramesToSettle = 60;

void run_idle(Console& console, size_t frames) {
    while (frames--) console.run_frame();
}

int differences(Console& a, Console& b) {
    return std::transform_reduce(a.ram().begin(), a.ram().end(), b.ram().begin(),
                                 int{a.strobes() != b.strobes()}, std::plus(), std::not_equal_to());
}

// Starts the game both ways, and finds how much longer FCEUX's way takes to look the same.
size_t start_delay(Console console) {
    Console delayed = console;
    delayed.set_cheats({{.address = 0x2002, .value = 0}});
    run_idle(delayed, kHiddenFrames);
    delayed.set_cheats({});
    run_idle(delayed, kFramesToSettle - kHiddenFrames);
    run_idle(console, kFramesToSettle);

    std::vector<int> by_delay;
    for (size_t delay = 0; delay <= kHiddenFrames; ++delay, delayed.run_frame()) {
        by_delay.push_back(differences(console, delayed));
    }
    return std::ranges::min_element(by_delay) - by_delay.begin();
}

struct FceuxDelays {
    FceuxDelays(const Movie& movie, const std::shared_ptr<const Rom>& rom) {
        Console console(rom, hardware_for(movie, *rom));
        power = start_delay(console);
        if (std::ranges::count(movie.frames, ConsoleSwitch::Reset, &FrameInput::pressed) == 0)
            return;
        run_idle(console, kFramesToSettle);
        console.reset();
        reset = start_delay(console);
    }

    size_t after(ConsoleSwitch pressed) const {
        return pressed == ConsoleSwitch::Power ? power : reset;
    }

    size_t power = 0;
    size_t reset = 0;
};

}  // namespace

Movie with_console_timing(Movie movie, const std::shared_ptr<const Rom>& rom) {
    if (!std::exchange(movie.has_fceux_timing, false)) return movie;
    const FceuxDelays delays(movie, rom);
    size_t kept = 0;
    size_t to_skip = delays.power;
    ConsoleSwitch pending = ConsoleSwitch::None;
    for (const FrameInput& line : movie.frames) {
        // A switch before the game has started adds nothing to powering on.
        if (line.pressed != ConsoleSwitch::None && (kept || !to_skip)) {
            pending = std::max(pending, line.pressed);
            to_skip = delays.after(pending);
        }
        if (to_skip) {
            --to_skip;
        } else {
            movie.frames[kept++] = {line.pads, std::exchange(pending, ConsoleSwitch::None)};
        }
    }
    movie.frames.resize(kept);
    return movie;
}

Movie with_fceux_timing(Movie movie, const std::shared_ptr<const Rom>& rom) {
    if (std::exchange(movie.has_fceux_timing, true)) return movie;
    const FceuxDelays delays(movie, rom);
    std::vector<FrameInput> lines(delays.power);
    for (const FrameInput& frame : movie.frames) {
        lines.push_back(frame);
        if (frame.pressed == ConsoleSwitch::None) continue;
        lines.insert(lines.end(), delays.after(frame.pressed), FrameInput{frame.pads});
    }
    movie.frames = std::move(lines);
    return movie;
}

}  // namespace ringside::formats
