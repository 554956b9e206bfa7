// Finds a cart in cart_database.txt.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ringside/rom.h"

namespace ringside {

// What is empty is not known.
struct KnownCart {
    int mapper = 0;
    int submapper = 0;
    std::optional<Mirroring> mirroring;
    bool mapper_sets_mirroring = false;
    std::optional<Region> region;
    std::optional<size_t> prg_ram_size;
    bool has_battery = false;
};

std::optional<KnownCart> find_known_cart(uint32_t crc32);

}  // namespace ringside
