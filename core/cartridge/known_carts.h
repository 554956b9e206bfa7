// Games on board variants that an iNES header cannot name. NES 2.0 headers need none of this.
#pragma once

#include "cartridge/cartridge.h"

namespace ringside {

inline void complete_ines_header(Rom& rom) {
    struct KnownCart {
        uint32_t crc32;
        int mapper;
        int submapper;
        size_t prg_ram_size;
    };
    static constexpr auto kCarts = std::to_array<KnownCart>({
        {0x2225C20F, 1, 0, 16_KiB},  // Genghis Khan (USA), SOROM
        {0x4642DDA6, 1, 0, 16_KiB},  // Nobunaga's Ambition (USA), SOROM
        {0xC6182024, 1, 0, 16_KiB},  // Romance of the Three Kingdoms (USA), SOROM
        {0xC9556B36, 1, 0, 32_KiB},  // Final Fantasy I & II (Japan), SXROM
        {0x889129CB, 4, 1, 1_KiB},   // StarTropics (USA), MMC6
        {0x998422FC, 4, 1, 1_KiB},   // StarTropics (Europe), MMC6
        {0xD054FFB0, 4, 1, 1_KiB},   // Zoda's Revenge (USA), MMC6
    });
    for (const KnownCart& cart : kCarts) {
        if (cart.crc32 != rom.crc32 || cart.mapper != rom.mapper) continue;
        rom.submapper = cart.submapper;
        rom.prg_ram_size = cart.prg_ram_size;
    }
    // Mapper 34 is two unrelated boards, and only NINA-001 has CHR ROM to bank.
    if (rom.mapper == 34 && rom.chr.size() > 8_KiB) rom.submapper = 1;
}

}  // namespace ringside
