// An iNES header is often too old to name a cart's region, board variant or RAM, or is just wrong.
#pragma once

#include <optional>
#include <string_view>

#include "cartridge/cart_database.h"
#include "ringside/rom.h"

namespace ringside {

// These two return better facts than the header's, and note the reasons in the ROM.
CartFacts corrected_board(const CartFacts& header, const KnownCart& known, Rom& rom);
// The database decides; then the header, if it can say; then a tag in the file's name.
Region chosen_region(Region header, const std::optional<KnownCart>& known, std::string_view path,
                     Rom& rom);

}  // namespace ringside
