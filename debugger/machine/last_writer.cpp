#include "machine/last_writer.h"

namespace ringside {
namespace {

// Stretches begin where snapshots are.
constexpr uint64_t kFramesAStretch = 32;

class WriteSpotter : public Observer {
public:
    explicit WriteSpotter(Cell cell) : cell_(cell) { set_trap_everywhere(Trap::Write); }

    void on_write(const Console& console, const Access& access) override {
        const std::optional<uint8_t> value = value_written(console, access);
        if (!value) return;
        last = Writer{console.cycle(), console.frame(), Location::of(console, access.instruction),
                      console.peek(cell_.space, cell_.address), *value};
    }

    std::optional<Writer> last;

private:
    std::optional<uint8_t> value_written(const Console& console, const Access& access) const {
        if (access.address == 0x4014 && cell_.space == Space::Oam) {
            const uint8_t index = cell_.address - console.ppu().oam_address;
            return console.peek(access.value << 8 | index);
        }
        const uint16_t port = access.address & 0xE007;
        const bool is_hit =
            console.resolve({Space::Cpu, access.address}) == cell_ ||
            (port == 0x2004 && Cell{Space::Oam, console.ppu().oam_address} == cell_) ||
            (port == 0x2007 && console.resolve({Space::Ppu, console.ppu().vram_address}) == cell_);
        return is_hit ? std::optional(access.value) : std::nullopt;
    }

    Cell cell_;
};

}  // namespace

WriterSearch::WriterSearch(const Session& session, Cell cell)
    : session_(session), cell_(session.console().resolve(cell)), end_(session.cycle()) {}

bool WriterSearch::step() {
    if (is_over()) return false;
    const Journal& journal = session_.journal();
    const uint64_t start =
        journal.start_of(journal.frame_at(end_ - 1) / kFramesAStretch * kFramesAStretch);
    WriteSpotter spotter(cell_);
    session_.replay(start, end_, spotter);
    writer_ = spotter.last;
    end_ = start;
    return !is_over();
}

}  // namespace ringside
