#include "cartridge/header_correction.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "boards/boards.h"
#include "cartridge/cart_facts.h"

namespace ringside {
namespace {

std::string_view name_of(Mirroring mirroring) {
    if (mirroring == Mirroring::FourScreen) return "four-screen";
    return mirroring == Mirroring::Vertical ? "vertical" : "horizontal";
}

void note_corrections(const CartFacts& from, const CartFacts& to, Rom& rom) {
    const auto note = [&](bool differs, std::string text) {
        if (differs) rom.corrections.push_back(std::move(text));
    };
    note(to.mapper != from.mapper, fmt::format("mapper {}, not {}", to.mapper, from.mapper));
    note(to.submapper != from.submapper, fmt::format("submapper {}", to.submapper));
    note(to.prg_ram_size != from.prg_ram_size,
         fmt::format("{} KiB of PRG RAM, not {}", to.prg_ram_size / 1_KiB,
                     from.prg_ram_size / 1_KiB));
    note(to.mirroring != from.mirroring,
         fmt::format("{} mirroring, not {}", name_of(to.mirroring), name_of(from.mirroring)));
    note(to.has_battery != from.has_battery, "a battery");
}

// GoodNES's letters, as FCEUX reads them, and No-Intro's names.
bool is_pal_place(std::string_view place) {
    static constexpr auto kPlaces = std::to_array<std::string_view>(
        {"e", "f", "g", "i", "pal", "europe", "australia", "france", "germany", "italy",
         "netherlands", "scandinavia", "spain", "sweden", "uk", "united kingdom"});
    std::string word(place.substr(std::min(place.find_first_not_of(' '), place.size())));
    for (char& letter : word) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return std::ranges::find(kPlaces, word) != kPlaces.end();
}

// "Europe, Australia" is PAL, but "USA, Europe" runs on either.
bool are_pal_places(std::string_view places) {
    for (size_t comma = 0; (comma = places.find(',')) != std::string_view::npos;) {
        if (!is_pal_place(places.substr(0, comma))) return false;
        places.remove_prefix(comma + 1);
    }
    return is_pal_place(places);
}

// Such as "(Europe)", or nothing. A folder's name does not count.
std::string_view pal_tag_in(std::string_view path) {
    std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    for (size_t close = 0; (close = name.find(')')) != std::string_view::npos;) {
        const size_t open = name.rfind('(', close);
        if (open != std::string_view::npos &&
            are_pal_places(name.substr(open + 1, close - open - 1))) {
            return name.substr(open, close - open + 1);
        }
        name.remove_prefix(close + 1);
    }
    return {};
}

}  // namespace

CartFacts corrected_board(const CartFacts& header, const KnownCart& known, Rom& rom) {
    if (!find_board_type(known.mapper) && find_board_type(header.mapper)) {
        rom.warnings.push_back(fmt::format(
            "this cart has mapper {}, which is not supported; it runs as its header's mapper {}",
            known.mapper, header.mapper));
        return with_usual_ram(header, rom);
    }
    CartFacts facts = header;
    facts.mapper = known.mapper;
    facts.submapper = known.submapper;
    facts.has_battery |= known.has_battery;
    facts.mirroring = known.mirroring.value_or(header.mirroring);
    if (known.mapper_sets_mirroring && facts.mirroring == Mirroring::FourScreen) {
        facts.mirroring = Mirroring::Vertical;
    }
    facts = with_usual_ram(facts, rom);
    if (known.prg_ram_size && rom.trainer.empty()) facts.prg_ram_size = *known.prg_ram_size;
    note_corrections(with_usual_ram(header, rom), facts, rom);
    return facts;
}

Region chosen_region(Region header, const std::optional<KnownCart>& known, std::string_view path,
                     Rom& rom) {
    const auto choose = [&](Region region, RegionSource source, std::string reason) {
        rom.region_source = source;
        rom.region_reason = std::move(reason);
        return region;
    };
    if (known && known->region) {
        return choose(*known->region, RegionSource::Database, "the cart database says so");
    }
    if (rom.is_nes2 || header != Region::Ntsc) {
        return choose(header, RegionSource::Header, "the header says so");
    }
    if (const std::string_view tag = pal_tag_in(path); !tag.empty()) {
        return choose(Region::Pal, RegionSource::FileName,
                      fmt::format("the file's name has {}", tag));
    }
    return choose(Region::Ntsc, RegionSource::Default, "nothing says otherwise");
}

}  // namespace ringside
