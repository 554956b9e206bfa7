// Who last wrote some bytes. It replays history backwards, a stretch at a time, and each stretch
// once however many bytes there are.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "machine/banks.h"
#include "session/session.h"

namespace ringside::machine {

struct Writer {
    uint64_t cycle = 0;  // within the instruction; seeking to it stops just after that
    uint64_t frame = 0;
    Location instruction{};
    uint8_t old_value = 0;
    uint8_t value = 0;
};

class WriterSearch {
public:
    // It sees writes through mirrors, the PPU's ports and sprite DMA.
    WriterSearch(const session::Session& session, std::span<const Cell> cells);
    WriterSearch(const session::Session& session, Cell cell)
        : WriterSearch(session, std::span(&cell, 1)) {}

    // Looks a little further back. False once there is no more to do.
    bool step();
    // Of the cell with this index. Empty if nothing in history wrote it, or the search is not over.
    const std::optional<Writer>& writer(size_t index = 0) const {
        return writers_.at(keys_[index]);
    }
    bool is_over() const { return unexplained_ == 0 || end_ <= session_.history().first_cycle(); }

private:
    class Spotter;
    using Key = std::pair<Space, size_t>;  // of the memory behind a cell

    const session::Session& session_;
    std::vector<Key> keys_;
    std::map<Key, std::optional<Writer>> writers_;
    size_t unexplained_ = 0;
    uint64_t end_;
};

}  // namespace ringside::machine
