#include "boards/boards.h"

#include <algorithm>

namespace ringside {

MakeBoard make_nrom, make_mmc1, make_uxrom, make_cnrom, make_mmc3, make_axrom, make_mmc2, make_mmc4;

const BoardType* find_board_type(int mapper) {
    static constexpr auto kTypes = std::to_array<BoardType>({
        {0, "NROM", make_nrom},
        {1, "MMC1", make_mmc1},
        {2, "UxROM", make_uxrom},
        {3, "CNROM", make_cnrom},
        {4, "MMC3", make_mmc3},
        {7, "AxROM", make_axrom, 0},
        {9, "MMC2", make_mmc2},
        {10, "MMC4", make_mmc4},
    });
    const auto* type = std::find_if(kTypes.begin(), kTypes.end(),
                                    [&](const BoardType& each) { return each.mapper == mapper; });
    return type == kTypes.end() ? nullptr : type;
}

}  // namespace ringside
