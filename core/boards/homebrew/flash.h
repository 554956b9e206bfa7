// The SST39SF040 flash chip, as PRG ROM that a game can rewrite in sectors of 4 KiB.
//
// The ROM never changes. The mapper's memory has room for a whole image, and then a byte for each
// sector that says whether the image's has replaced the ROM's. So zeros are a cart as it was sold,
// and a save goes on working with a patched ROM. Erasing and writing take no time.
#pragma once

#include "cartridge/cartridge.h"

namespace ringside {

class Flash {
public:
    static size_t memory_size(size_t prg_size);

    // Call once the board has mapped $8000-$FFFF to PRG ROM.
    void overlay(Cartridge& cart) const;
    // `offset` is the address on the chip's pins.
    void write(Cartridge& cart, size_t offset, uint8_t value);
    std::optional<uint8_t> peek(uint16_t address) const;
    void fields(StateArchive& archive);

private:
    enum class Command : uint8_t { None, Program, Erase };

    Command command_ = Command::None;
    uint8_t unlock_writes_ = 0;  // of the two that come before each command
    bool shows_id_ = false;
};

}  // namespace ringside
