#include "support/sync_check.h"

#include <vector>

#include "ringside/observer.h"
#include "ringside/picture.h"
#include "ringside/sound.h"

namespace ringside::test {
namespace {

struct Mode {
    const char* name;
    Sync sync;
    Observer* observer = nullptr;
    bool has_output = true;
};

struct ModeRun {
    void run_frame() {
        sound.samples.clear();
        console.run_frame({.picture = mode.has_output ? &picture : nullptr,
                           .sound = mode.has_output ? &sound : nullptr,
                           .observer = mode.observer,
                           .sync = mode.sync});
        state = console.save_state();
    }

    const char* difference_from(const ModeRun& reference) const {
        if (state != reference.state) return "state";
        if (!mode.has_output) return nullptr;
        if (picture.pixels != reference.picture.pixels) return "pixels";
        return sound.samples != reference.sound.samples ? "samples" : nullptr;
    }

    Mode mode;
    Console console;
    Picture picture{};
    Sound sound = Sound();
    std::vector<uint8_t> state{};
};

// Looks at the PPU now and then, which makes it catch up in mid-instruction.
class Onlooker : public Observer {
    void on_read(const Console& console, const Access& /*access*/) override { look(console); }
    void on_write(const Console& console, const Access& /*access*/) override { look(console); }
    void on_execute(const Console& console, uint16_t /*address*/) override { look(console); }
    void look(const Console& console) {
        if (++calls_ % 397 == 0) console.ppu();
    }

    unsigned calls_ = 0;
};

}  // namespace

testing::AssertionResult runs_alike_in_every_mode(const Console& start, int frames,
                                                  const std::function<void(Console&)>& give_input) {
    Onlooker onlooker;
    for (const Trap trap : {Trap::Execute, Trap::Read, Trap::Write}) {
        onlooker.set_trap_everywhere(trap);
    }
    std::vector<ModeRun> runs;
    for (const Mode& mode :
         {Mode{"lockstep", Sync::Lockstep}, Mode{"lazy", Sync::Lazy}, Mode{"random", Sync::Random},
          Mode{"watched", Sync::Lazy, &onlooker}, Mode{"silent", Sync::Lazy, nullptr, false}}) {
        runs.push_back({mode, start});
    }

    for (int frame = 0; frame < frames; frame++) {
        for (ModeRun& run : runs) {
            if (give_input) give_input(run.console);
            run.run_frame();
            if (const char* difference = run.difference_from(runs.front())) {
                return testing::AssertionFailure() << "the " << run.mode.name << " run has other "
                                                   << difference << " in frame " << frame;
            }
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace ringside::test
