#include "discovery/self_play.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "ringside/observer.h"

namespace ringside::discovery {
namespace {

constexpr uint64_t kTurnFrames = 48;
constexpr int kTriesPerTurn = 3;

// Each address is reported once a try, so the run is nearly as quick as an unwatched one.
class CodeReached : public Observer {
public:
    CodeReached() {
        for (uint32_t address = 0x8000; address <= 0xFFFF; ++address) {
            set_trap(Trap::Execute, address);
        }
    }

    void on_execute(const Console& console, uint16_t address) override {
        set_trap(Trap::Execute, address, false);
        addresses_.push_back(address);
        if (const auto offset = console.prg_offset(address)) offsets_.push_back(*offset);
    }

    std::vector<size_t> take() {
        for (const uint16_t address : addresses_) set_trap(Trap::Execute, address);
        addresses_.clear();
        return std::exchange(offsets_, {});
    }

private:
    std::vector<uint16_t> addresses_;
    std::vector<size_t> offsets_;
};

// A direction is held and a button is tapped or held. The first try of each turn is for menus.
std::vector<uint8_t> invent_presses(std::mt19937& random, bool is_for_menus) {
    using namespace button;
    constexpr std::array<uint8_t, 10> kDirections{0,     0,   kRight, kRight,       kRight,
                                                  kLeft, kUp, kDown,  kUp | kRight, kDown | kLeft};
    constexpr std::array<uint8_t, 5> kActions{0, kA, kA, kB, kA | kB};
    constexpr std::array<uint8_t, 6> kMenuButtons{kStart, kStart, kStart, kStart, kSelect, 0};
    const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const uint8_t held = is_for_menus ? 0 : pick(kDirections);
    const uint8_t tapped = is_for_menus ? pick(kMenuButtons) : pick(kActions);
    const uint64_t period = is_for_menus ? kTurnFrames : kTurnFrames / (1 + random() % 4);
    std::vector<uint8_t> pads(kTurnFrames, held);
    for (uint64_t frame = 0; frame < kTurnFrames; ++frame) {
        if (frame % period < (is_for_menus ? 6 : period * 2 / 3)) pads[frame] |= tapped;
    }
    return pads;
}

struct Try {
    Console end;
    std::vector<uint8_t> pads;
    std::vector<size_t> code{};
    double novelty = 0;
};

}  // namespace

formats::Movie play_by_itself(const Console& start, uint64_t frames, const Progress& progress) {
    std::mt19937 random(start.rom()->crc32);
    std::vector<uint32_t> turns_run(start.rom()->prg.size());
    const auto reached = std::make_unique<CodeReached>();
    formats::Movie movie;
    Console console = start;
    for (uint64_t done = 0; done < frames; done += kTurnFrames) {
        if (progress) progress(static_cast<float>(done) / static_cast<float>(frames));
        std::optional<Try> best;
        for (int i = 0; i < kTriesPerTurn; ++i) {
            Try attempt{console, invent_presses(random, i == 0)};
            attempt.pads.resize(std::min(kTurnFrames, frames - done));
            for (const uint8_t pad : attempt.pads) {
                attempt.end.set_pads({pad, 0});
                attempt.end.run_frame({.observer = reached.get()});
            }
            attempt.code = reached->take();
            for (const size_t offset : attempt.code)
                attempt.novelty += 1 / (1. + turns_run[offset]);
            if (!best || attempt.novelty > best->novelty) best = std::move(attempt);
        }
        for (const size_t offset : best->code) ++turns_run[offset];
        for (uint64_t frame = console.frame(); const uint8_t pad : best->pads) {
            movie.set(frame++, {{pad, 0}});
        }
        console = std::move(best->end);
    }
    return movie;
}

}  // namespace ringside::discovery
