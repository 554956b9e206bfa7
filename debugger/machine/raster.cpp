#include "machine/raster.h"

#include <fmt/core.h>

#include <algorithm>

#include "machine/call_stack.h"
#include "machine/labels.h"
#include "ringside/picture.h"

namespace ringside::machine {
namespace {

using Kind = RasterEvent::Kind;

// By this dot the address is that of the next line's first tile, even on the pre-render line.
constexpr int kScrollSettled = 305;

class EventRecorder : public Observer {
public:
    EventRecorder() {
        for (int address = 0x2000; address <= 0xFFFF; address++) {
            set_trap(Trap::Read, address);
            set_trap(Trap::Write, address);
        }
    }

    void on_read(const Console& console, const Access& access) override {
        const uint16_t address = access.address;
        if (access.is_sample) return add(console, Kind::Sample, access, false);
        if (address < 0x4000) return add(console, Kind::PpuRead, access, false);
        if (address > 0x4017) return;
        add(console, address < 0x4016 ? Kind::Sound : Kind::Pad, access, false);
    }

    void on_write(const Console& console, const Access& access) override {
        const uint16_t address = access.address;
        if (console.resolve({Space::Cpu, address}).space == Space::PrgRam) return;
        const Kind kind = address < 0x4000 || address == 0x4014 ? Kind::PpuWrite
                          : address == 0x4016                   ? Kind::Pad
                          : address < 0x4020                    ? Kind::Sound
                                                                : Kind::Board;
        add(console, kind, access, true);
    }

    void on_interrupt(const Console& console, Interrupt interrupt) override {
        add(console, Kind::Interrupt, {.instruction = console.registers().pc}, false);
        events.back().interrupt = interrupt;
    }

    std::vector<RasterEvent> events;

private:
    // A read is reported once its cycle is over.
    void add(const Console& console, Kind kind, const Access& access, bool is_write) {
        const PpuView ppu = console.ppu();
        const bool is_read = !is_write && kind != Kind::Interrupt;
        events.push_back({kind, console.cycle() - is_read, ppu.scanline, ppu.dot,
                          Location::of(console, access.instruction), access.address, access.value,
                          is_write});
    }
};

// Where the next scanline begins in the four nametables.
std::pair<int, int> scroll_of(const PpuView& ppu) {
    const int v = ppu.vram_address;
    const int tiles_fetched = ppu.dot < kScrollSettled ? 0 : (ppu.dot > 328) + (ppu.dot > 336);
    const int column = (v >> 5 & 32) + (v & 31) - tiles_fetched;
    return {(column * 8 + ppu.fine_x) & 511, (v >> 11 & 1) * 240 + (v >> 5 & 31) * 8 + (v >> 12)};
}

}  // namespace

std::string RasterEvent::text() const {
    if (kind == Kind::Interrupt) return std::string(interrupt_name(interrupt));
    std::string name(address == 0x4017 && is_write ? "APU_FRAME" : register_name(address));
    if (name.empty()) name = fmt::format("${:04X}", address);
    return is_write ? fmt::format("{} = ${:02X}", name, value)
                    : fmt::format("read {}: ${:02X}", name, value);
}

std::string ScrollBand::text() const {
    if (lines == 1) return fmt::format("Scanline {} starts at {},{}", first_line, x, y);
    return fmt::format("Scanlines {}-{} start at {},{}", first_line, first_line + lines - 1, x, y);
}

int Raster::scanlines() const { return session_.console().region() == Region::Ntsc ? 262 : 312; }

uint64_t Raster::cycles_in(int dots) const {
    return session_.console().region() == Region::Pal ? (dots * 5 + 15) / 16 : (dots + 2) / 3;
}

uint64_t Raster::sweep_start() const {
    return session_.cycle() - std::min(session_.cycle(), cycles_in(scanlines() * kDots));
}

// All three questions begin no earlier than the last frame, so the follower waits there.
history::Playhead Raster::playhead_at(uint64_t cycle) {
    follower_.move_to(std::min(frames_ago(session_, 1), cycle));
    history::Playhead playhead = follower_.playhead();
    while (playhead.console.cycle() < cycle)
        session_.history().advance(playhead, {.until_cycle = cycle});
    return playhead;
}

void Raster::run_to_dot(history::Playhead& playhead, int scanline, int dot) const {
    const PpuView ppu = playhead.console.ppu();
    const int sweep = scanlines() * kDots;
    const int dots = ((scanline - ppu.scanline) * kDots + dot - ppu.dot + sweep) % sweep;
    const uint64_t end = std::min(session_.cycle(), playhead.console.cycle() + cycles_in(dots));
    while (playhead.console.cycle() < end)
        session_.history().advance(playhead, {.until_cycle = end});
}

std::vector<RasterEvent> Raster::events() {
    history::Playhead playhead = playhead_at(frames_ago(session_, 1));
    EventRecorder recorder;
    while (playhead.console.cycle() < session_.cycle()) {
        session_.history().advance(playhead,
                                   {.observer = &recorder, .until_cycle = session_.cycle()});
    }
    std::erase_if(recorder.events, [start = sweep_start()](const RasterEvent& event) {
        return event.cycle < start;
    });
    return std::move(recorder.events);
}

std::vector<ScrollBand> Raster::scroll_bands() {
    std::vector<ScrollBand> bands;
    if (session_.frame() == session_.history().first_frame()) return bands;
    history::Playhead playhead = playhead_at(frames_ago(session_, 1));
    for (int line = 0; line < Picture::kHeight; line++) {
        // Sprite DMA can carry the console past several lines at once.
        const int beam = playhead.console.ppu().scanline;
        if (line > 0 && beam >= line && beam < Picture::kHeight) continue;
        run_to_dot(playhead, line - 1, kScrollSettled);
        const PpuView ppu = playhead.console.ppu();
        if ((ppu.mask & 0x18) == 0) continue;
        const auto [x, y] = scroll_of(ppu);
        ScrollBand* last = bands.empty() ? nullptr : &bands.back();
        if (last && last->first_line + last->lines == line && last->x == x &&
            (last->y + last->lines) % 480 == y) {
            last->lines++;
        } else {
            bands.push_back({line, 1, x, y});
        }
    }
    return bands;
}

Console Raster::console_at(std::optional<int> scanline) {
    if (!scanline) return session_.console();
    history::Playhead playhead = playhead_at(std::max(sweep_start(), frames_ago(session_, 1)));
    run_to_dot(playhead, *scanline, 0);
    return std::move(playhead.console);
}

}  // namespace ringside::machine
