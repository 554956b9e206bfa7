#include <fmt/format.h>

#include <array>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "game/checksums.h"
#include "scripts/profile/profile.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

const char* region_name(Region region) {
    return std::array{"ntsc", "pal", "dendy"}[static_cast<size_t>(region)];
}

const char* mirroring_name(Mirroring mirroring) {
    return std::array{"horizontal", "vertical", "single-low", "single-high",
                      "four-screen"}[static_cast<size_t>(mirroring)];
}

std::string memory_sizes(size_t rom, size_t ram) {
    std::vector<std::string> parts;
    if (rom) parts.push_back(fmt::format("{:g} KiB ROM", rom / 1024.0));
    if (ram) parts.push_back(fmt::format("{:g} KiB RAM", ram / 1024.0));
    return fmt::format("{}", fmt::join(parts, ", "));
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) names.push_back(item.name);
    return names;
}

Json info_json(const Game& game) {
    const Rom& rom = *game.rom;
    const Profile* profile = game.profile.get();
    return Json::object({{"format", rom.is_nes2 ? "NES 2.0" : "iNES"},
                         {"mapper", rom.mapper},
                         {"submapper", rom.submapper},
                         {"board", rom.board},
                         {"prg_size", rom.prg.size()},
                         {"chr_size", rom.chr.size()},
                         {"prg_ram_size", rom.prg_ram_size},
                         {"chr_ram_size", rom.chr_ram_size},
                         {"battery", rom.has_battery},
                         {"trainer", !rom.trainer.empty()},
                         {"mirroring", mirroring_name(rom.mirroring)},
                         {"region", region_name(rom.region)},
                         {"crc32", fmt::format("{:08X}", rom.crc32)},
                         {"md5", fmt::format("{:02x}", fmt::join(rom_md5(game), ""))},
                         {"sha1", fmt::format("{:02x}", fmt::join(rom_sha1(game), ""))},
                         {"profile", profile ? Json(profile->name) : Json()},
                         {"profile_note", game.profile_note},
                         {"tiers", profile ? Json(names_of(profile->tiers)) : Json::array()},
                         {"scenes", profile ? Json(names_of(profile->scenes)) : Json::array()}});
}

void print_fact(std::string_view label, std::string_view value) {
    print_line(fmt::format("{:<11}{}", label, printable(value)));
}

void print_cart_facts(const Game& game) {
    const Rom& rom = *game.rom;
    print_fact("Format", fmt::format("{}{}", rom.is_nes2 ? "NES 2.0" : "iNES",
                                     rom.trainer.empty() ? "" : ", with a trainer"));
    print_fact("Board", fmt::format("{} (mapper {}{})", rom.board, rom.mapper,
                                    rom.submapper ? fmt::format(".{}", rom.submapper) : ""));
    print_fact("PRG", memory_sizes(rom.prg.size(), rom.prg_ram_size) +
                          (rom.has_battery ? ", battery" : ""));
    print_fact("CHR", memory_sizes(rom.chr.size(), rom.chr_ram_size));
    print_fact("Mirroring", mirroring_name(rom.mirroring));
    print_fact("Region", region_name(rom.region));
    print_fact("CRC32", fmt::format("{:08X}", rom.crc32));
    print_fact("MD5", fmt::format("{:02x}", fmt::join(rom_md5(game), "")));
    print_fact("SHA-1", fmt::format("{:02x}", fmt::join(rom_sha1(game), "")));
}

void print_profile_facts(const Game& game) {
    const Profile* profile = game.profile.get();
    print_fact("Profile", profile ? fmt::format("{} ({})", profile->name, profile->title) : "none");
    if (!game.profile_note.empty()) print_fact("", game.profile_note);
    if (!profile) return;
    print_fact("Tiers", fmt::format("{}", fmt::join(names_of(profile->tiers), ", ")));
    for (const Scene& scene : profile->scenes) {
        print_fact(&scene == profile->scenes.data() ? "Scenes" : "",
                   fmt::format("{:<18} {}", scene.name, scene.title));
    }
}

class InfoCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.flag("--json", json_, "Print one JSON object");
        declare_game(arguments, source_);
    }

    Exit run() override {
        const Game game = open_and_warn(source_);
        if (json_) {
            print_json(info_json(game));
        } else {
            print_cart_facts(game);
            print_profile_facts(game);
        }
        return Exit::Done;
    }

    GameSource source_;
    bool json_ = false;
};

}  // namespace

CommandPointer info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace ringside::cli
