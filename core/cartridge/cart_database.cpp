#include "cartridge/cart_database.h"

#include <fmt/format.h>

#include <sstream>
#include <string>

#include "cartridge/cartridge.h"
#include "embedded/cart_database.h"

namespace ringside {

std::optional<KnownCart> find_known_cart(uint32_t crc32) {
    const std::string_view table = embedded::cart_database().at("cart_database");
    const size_t found = table.find(fmt::format("{:08X}", crc32));
    if (found == std::string_view::npos) return std::nullopt;
    const size_t line = table.rfind('\n', found) + 1;

    KnownCart cart;
    std::string mirroring;
    std::string region;
    std::string ram;
    std::string battery;
    std::istringstream(std::string(table.substr(line, found - line))) >> cart.mapper >>
        cart.submapper >> mirroring >> region >> ram >> battery;
    if (mirroring == "h") cart.mirroring = Mirroring::Horizontal;
    if (mirroring == "v") cart.mirroring = Mirroring::Vertical;
    if (mirroring == "4") cart.mirroring = Mirroring::FourScreen;
    cart.mapper_sets_mirroring = mirroring == "m";
    if (region != "-") cart.region = region == "pal" ? Region::Pal : Region::Ntsc;
    if (ram != "-") cart.prg_ram_size = std::stoul(ram) * 1_KiB;
    cart.has_battery = battery != "-";
    return cart;
}

}  // namespace ringside
