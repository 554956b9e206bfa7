// The iNES and NES 2.0 file formats.
#include "ringside/rom.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

#include "boards/boards.h"
#include "cartridge/cartridge.h"
#include "cartridge/known_carts.h"
#include "ringside/error.h"

namespace ringside {
namespace {

using Header = std::array<uint8_t, Rom::kHeaderSize>;
constexpr size_t kTrainerSize = 512;

bool is_nes2_header(const Header& header) { return (header[7] & 0x0C) == 0x08; }

Header read_header(std::span<const uint8_t> file) {
    constexpr std::array<uint8_t, 4> kSignature = {'N', 'E', 'S', 0x1A};
    if (file.size() < Rom::kHeaderSize || !std::ranges::equal(file.first(4), kSignature)) {
        throw Error(fmt::format("not an NES ROM: its {} bytes do not begin with an iNES header",
                                file.size()));
    }
    Header header{};
    std::copy_n(file.begin(), header.size(), header.begin());
    // Old tools signed their name, such as "DiskDude!", in bytes that only later got a meaning.
    const bool signed_by_tool =
        (header[7] & 0x0C) == 0x04 || (header[12] | header[13] | header[14] | header[15]) != 0;
    if (signed_by_tool && !is_nes2_header(header)) std::fill(header.begin() + 7, header.end(), 0);
    return header;
}

// A high nibble of $F turns the low byte into an exponent and a multiplier.
size_t rom_size(std::string_view name, int low, int high, size_t unit, size_t page_size) {
    const int exponent = low >> 2;
    const bool exponential = high == 0xF;
    const size_t size = exponential ? (size_t{1} << std::min(exponent, 32)) * ((low & 3) * 2 + 1)
                                    : (high << 8 | low) * unit;
    if (size > Rom::kMaxFileSize) {
        throw Error(fmt::format("the header declares more {} than the limit of 64 MiB", name));
    }
    if (size % page_size != 0) {
        throw Error(fmt::format("the header declares {} bytes of {}, which is not a multiple of {}",
                                size, name, page_size));
    }
    return size;
}

// One nibble for plain RAM and one for battery RAM, each a shift count.
size_t ram_size(int nibbles, size_t page_size) {
    const auto part = [](int shift) { return shift == 0 ? 0 : size_t{64} << shift; };
    return (part(nibbles & 15) + part(nibbles >> 4) + page_size - 1) / page_size * page_size;
}

int mapper_number(const Header& header) {
    return header[6] >> 4 | (header[7] & 0xF0) |
           (is_nes2_header(header) ? (header[8] & 15) << 8 : 0);
}

Mirroring soldered_mirroring(const Header& header) {
    const bool vertical = (header[6] & 1) != 0;
    if ((header[6] & 8) == 0) return vertical ? Mirroring::Vertical : Mirroring::Horizontal;
    // UNROM 512 has a fourth choice, one screen picked by its latch.
    return mapper_number(header) == 30 && !vertical ? Mirroring::SingleLow : Mirroring::FourScreen;
}

// Call once the ROM's contents are known.
void describe_board(const Header& header, Rom& rom) {
    rom.is_nes2 = is_nes2_header(header);
    rom.mapper = mapper_number(header);
    rom.has_battery = (header[6] & 2) != 0;
    rom.mirroring = soldered_mirroring(header);
    if (rom.is_nes2) {
        constexpr std::array kRegions = {Region::Ntsc, Region::Pal, Region::Ntsc, Region::Dendy};
        rom.submapper = header[8] >> 4;
        rom.region = kRegions[header[12] & 3];
        rom.prg_ram_size = ram_size(header[10], kCpuPageSize);
        rom.chr_ram_size = ram_size(header[11], kPpuPageSize);
    } else {
        rom.region = (header[9] & 1) != 0 ? Region::Pal : Region::Ntsc;
        rom.prg_ram_size = header[8] * 8_KiB;
        complete_ines_header(rom);
    }

    const BoardType& type = *find_board_type(rom.mapper, rom.submapper);
    rom.board = type.name;
    rom.prg_bank_size = type.prg_bank_size;
    if (!rom.is_nes2) rom.prg_ram_size = std::max(rom.prg_ram_size, type.usual_prg_ram);
    if (type.has(BoardType::kRamInside)) rom.prg_ram_size = type.usual_prg_ram;
    if (!rom.trainer.empty()) rom.prg_ram_size = std::max(rom.prg_ram_size, 8_KiB);
    if (rom.chr_ram_size == 0) rom.chr_ram_size = type.usual_chr_ram;
    if (!rom.chr.empty() && !type.has(BoardType::kMixedChr)) rom.chr_ram_size = 0;
}

}  // namespace

CartFacts Rom::facts() const {
    return {mapper, submapper, prg_ram_size, chr_ram_size, mirroring, region, has_battery};
}

std::shared_ptr<const Rom> Rom::parse(std::span<const uint8_t> file) { return parse(file, {}); }

std::shared_ptr<const Rom> Rom::parse(std::span<const uint8_t> file, const RomOrigin& /*origin*/) {
    if (file.size() > kMaxFileSize) throw Error("the ROM is larger than the limit of 64 MiB");
    const Header header = read_header(file);
    if (!find_board_type(mapper_number(header))) {
        throw Error(fmt::format("mapper {} is not supported", mapper_number(header)));
    }

    const int size_high = is_nes2_header(header) ? header[9] : 0;
    const size_t trainer_size = (header[6] & 4) != 0 ? kTrainerSize : 0;
    const size_t prg_size = rom_size("PRG", header[4], size_high & 15, 16_KiB, kCpuPageSize);
    const size_t chr_size = rom_size("CHR", header[5], size_high >> 4, 8_KiB, kPpuPageSize);
    const size_t declared = kHeaderSize + trainer_size + prg_size + chr_size;
    if (prg_size == 0) throw Error("the header declares no PRG ROM");
    if (file.size() < declared) {
        throw Error(fmt::format("the ROM is cut short: it has {} bytes and its header declares {}",
                                file.size(), declared));
    }
    auto rom = std::make_shared<Rom>();
    if (file.size() > declared) {
        rom->warnings.push_back(fmt::format("{} bytes after the declared size of {} are ignored",
                                            file.size() - declared, declared));
    }

    const auto prg = file.begin() + kHeaderSize + trainer_size;
    rom->trainer.assign(prg - trainer_size, prg);
    rom->prg.assign(prg, prg + prg_size);
    rom->chr.assign(prg + prg_size, prg + prg_size + chr_size);
    rom->crc32 = crc32_z(0, &*prg, prg_size + chr_size);
    describe_board(header, *rom);
    rom->header_facts = rom->facts();
    const bool is_stated = rom->is_nes2 || rom->region != Region::Ntsc;
    rom->region_source = is_stated ? RegionSource::Header : RegionSource::Default;
    rom->region_reason = is_stated ? "the header says so" : "nothing says otherwise";
    return rom;
}

}  // namespace ringside
