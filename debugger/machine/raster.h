// What happened during the last sweep of the beam, by scanline and dot.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/banks.h"
#include "machine/follower.h"

namespace ringside::machine {

struct RasterEvent {
    enum class Kind : uint8_t { PpuWrite, PpuRead, Sound, Pad, Board, Sample, Interrupt };
    static constexpr std::string_view kKindWords[] = {"ppu-write", "ppu-read", "sound",    "pads",
                                                      "board",     "sample",   "interrupt"};

    // "PPUSCROLL = $00", "read PPUSTATUS: $80" or "NMI".
    std::string text() const;

    Kind kind{};
    uint64_t cycle = 0;
    int scanline = 0;
    int dot = 0;
    Location instruction{};  // for an interrupt, its handler
    uint16_t address = 0;
    uint8_t value = 0;
    bool is_write = false;
    Interrupt interrupt{};
};

// Scanlines that show one unbroken rectangle of the four nametables.
struct ScrollBand {
    std::string text() const;
    bool operator==(const ScrollBand&) const = default;

    int first_line = 0;
    int lines = 0;
    int x = 0;
    int y = 0;
};

class Raster {
public:
    static constexpr int kDots = 341;

    explicit Raster(const session::Session& session)
        : session_(session), follower_(session, session.cycle()) {}

    int scanlines() const;
    // One frame's worth, ending at the session's present moment.
    std::vector<RasterEvent> events();
    // Of the last finished frame. Lines that were not rendered are in no band.
    std::vector<ScrollBand> scroll_bands();
    // The console when the beam last began this scanline; with none, as it is now.
    Console console_at(std::optional<int> scanline);

private:
    history::Playhead playhead_at(uint64_t cycle);
    uint64_t cycles_in(int dots) const;
    uint64_t sweep_start() const;
    void run_to_dot(history::Playhead& playhead, int scanline, int dot) const;

    const session::Session& session_;
    Follower follower_;
};

}  // namespace ringside::machine
