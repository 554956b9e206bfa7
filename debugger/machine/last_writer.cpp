#include "machine/last_writer.h"

namespace ringside::machine {

// Notes the last write in a stretch to each byte that a later stretch has not explained.
class WriterSearch::Spotter : public Observer {
public:
    explicit Spotter(const WriterSearch& search) : search_(search) {
        set_trap_everywhere(Trap::Write);
    }

    void on_write(const Console& console, const Access& access) override {
        const auto note = [&](Cell cell, uint8_t value) {
            const auto wanted = search_.writers_.find({cell.space, cell.address});
            if (wanted == search_.writers_.end() || wanted->second) return;
            found[wanted->first] = {console.cycle(), console.frame(),
                                    Location::of(console, access.instruction),
                                    console.peek(cell.space, cell.address), value};
        };
        note(console.resolve({Space::Cpu, access.address}), access.value);
        const uint16_t port = access.address & 0xE007;
        if (port == 0x2004) note({Space::Oam, console.ppu().oam_address}, access.value);
        if (port == 0x2007)
            note(console.resolve({Space::Ppu, console.ppu().vram_address}), access.value);
        if (access.address != 0x4014) return;
        const uint8_t first = console.ppu().oam_address;
        for (int i = 0; i < 256; i++) {
            note({Space::Oam, static_cast<uint8_t>(first + i)},
                 console.peek(access.value << 8 | i));
        }
    }

    std::map<Key, Writer> found;

private:
    const WriterSearch& search_;
};

WriterSearch::WriterSearch(const session::Session& session, std::span<const Cell> cells)
    : session_(session), end_(session.cycle()) {
    for (const Cell& cell : cells) {
        const Cell memory = session.console().resolve(cell);
        writers_.try_emplace(keys_.emplace_back(memory.space, memory.address));
    }
    unexplained_ = writers_.size();
}

bool WriterSearch::step() {
    constexpr uint64_t kFramesAStretch = 32;  // so that stretches begin where snapshots are
    if (is_over()) return false;
    const session::Journal& journal = session_.history().journal();
    const uint64_t start =
        journal.start_of(journal.frame_at(end_ - 1) / kFramesAStretch * kFramesAStretch);
    Spotter spotter(*this);
    replay(session_.history(), start, end_, spotter);
    for (const auto& [key, writer] : spotter.found) writers_[key] = writer;
    unexplained_ -= spotter.found.size();
    end_ = start;
    return !is_over();
}

}  // namespace ringside::machine
