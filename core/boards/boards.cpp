#include "boards/boards.h"

#include <algorithm>

namespace ringside {

MakeBoard make_nrom, make_mmc1, make_uxrom, make_cnrom, make_mmc3, make_mmc6, make_mc_acc,
    make_mmc5, make_axrom, make_mmc2, make_mmc4, make_color_dreams, make_action53, make_unrom512,
    make_bnrom, make_nina001, make_gxrom, make_fme7, make_camerica, make_txsrom, make_tqrom,
    make_unrom180, make_namco108;

const BoardType* find_board_type(int mapper, int submapper) {
    static constexpr auto kTypes = std::to_array<BoardType>({
        {{0}, "NROM", make_nrom, 32_KiB},
        {{1}, "MMC1", make_mmc1, 16_KiB},
        {{2}, "UxROM", make_uxrom, 16_KiB},
        {{3}, "CNROM", make_cnrom, 32_KiB},
        {{4}, "MMC3", make_mmc3, 8_KiB},
        {{4, 1}, "MMC6", make_mmc6, 8_KiB, 1_KiB, 8_KiB, BoardType::kRamInside},
        {{4, 3}, "MC-ACC", make_mc_acc, 8_KiB},
        {{5}, "MMC5", make_mmc5, 8_KiB, 64_KiB},
        {{7}, "AxROM", make_axrom, 32_KiB, 0},
        {{9}, "MMC2", make_mmc2, 8_KiB},
        {{10}, "MMC4", make_mmc4, 16_KiB},
        {{11}, "Color Dreams", make_color_dreams, 32_KiB, 0},
        {{28}, "Action 53", make_action53, 16_KiB, 0, 32_KiB},
        {{30}, "UNROM 512", make_unrom512, 16_KiB, 0, 32_KiB},
        {{34}, "BNROM", make_bnrom, 32_KiB},
        {{34, 1}, "NINA-001", make_nina001, 32_KiB},
        {{66}, "GxROM", make_gxrom, 32_KiB, 0},
        {{69}, "FME-7", make_fme7, 8_KiB},
        {{71}, "Camerica", make_camerica, 16_KiB, 0},
        {{118}, "TxSROM", make_txsrom, 8_KiB},
        {{119}, "TQROM", make_tqrom, 8_KiB, 0, 8_KiB, BoardType::kMixedChr},
        {{180}, "UNROM 180", make_unrom180, 16_KiB, 0},
        {{206}, "Namco 108", make_namco108, 8_KiB, 0},
    });
    const auto* type = std::find_if(kTypes.begin(), kTypes.end(), [&](const BoardType& each) {
        return each.number.mapper == mapper && each.number.submapper == submapper;
    });
    if (type != kTypes.end()) return type;
    return submapper == 0 ? nullptr : find_board_type(mapper);
}

}  // namespace ringside
