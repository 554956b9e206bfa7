// Where 6502 code lies: an address, and the byte of ROM that is, or once was, switched in there.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ringside/console.h"
#include "scripts/profile/layout.h"

namespace ringside::machine {

struct Location {
    static Location of(const Console& console, uint16_t address);

    scripts::Position position() const {
        return offset ? scripts::Position::rom(*offset) : scripts::Position::ram(address);
    }
    bool operator==(const Location&) const = default;

    uint16_t address = 0;
    std::optional<uint32_t> offset{};  // in PRG ROM
};

// What the CPU sees, or would see with one other bank switched in.
class Banks {
public:
    explicit Banks(const Console& console) : console_(console) {}
    Banks(const Console& console, const Location& shown);

    const Console& console() const { return console_; }
    bool is_live() const { return !other_; }
    Location locate(uint16_t address) const;
    uint8_t peek(uint16_t address) const;

private:
    const Console& console_;
    std::optional<Location> other_;  // the first byte of the other bank
};

}  // namespace ringside::machine
