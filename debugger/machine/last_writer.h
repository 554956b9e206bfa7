// Who last wrote a byte. It replays history backwards, a stretch at a time.
#pragma once

#include <cstdint>
#include <optional>

#include "machine/banks.h"
#include "session/session.h"

namespace ringside {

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
    WriterSearch(const Session& session, Cell cell);

    // Looks a little further back. False once there is no more to do.
    bool step();
    // Empty if nothing in history wrote it, or the search is not over.
    const std::optional<Writer>& writer() const { return writer_; }
    bool is_over() const { return writer_ || end_ <= session_.first_cycle(); }

private:
    const Session& session_;
    Cell cell_;
    uint64_t end_;
    std::optional<Writer> writer_;
};

}  // namespace ringside
