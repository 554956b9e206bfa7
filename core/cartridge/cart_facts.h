// Settles which board, RAM and wiring a ROM runs with.
#pragma once

#include <memory>

#include "ringside/rom.h"

namespace ringside {

// Gives an iNES file, which cannot say, the RAM that is usual on its board; and any file the RAM
// that its board cannot do without. Facts of an unsupported board come back unchanged.
CartFacts with_usual_ram(CartFacts facts, const Rom& rom);

// Throws Error if the board is unsupported, or cannot have that RAM.
void set_facts(Rom& rom, const CartFacts& facts);
// The same on a copy, unless they are the ROM's facts already.
std::shared_ptr<const Rom> with_facts(const std::shared_ptr<const Rom>& rom,
                                      const CartFacts& facts);

bool have_same_board_and_ram(const CartFacts& first, const CartFacts& second);

// The facts with which version 1 of states and movies ran a header. They store none of their own.
CartFacts version_1_facts(CartFacts header, const Rom& rom);

}  // namespace ringside
