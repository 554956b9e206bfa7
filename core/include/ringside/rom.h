// A cartridge image. It never changes, so any number of consoles and threads can share one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

enum class Region : uint8_t { Ntsc, Pal, Dendy };

// How the board is soldered; most mappers override it.
enum class Mirroring : uint8_t { Horizontal, Vertical, SingleLow, SingleHigh, FourScreen };

// What a header says about a cart besides its sizes, and an old header often says wrongly.
struct CartFacts {
    int mapper = 0;
    int submapper = 0;
    size_t prg_ram_size = 0;
    size_t chr_ram_size = 0;
    Mirroring mirroring = Mirroring::Horizontal;
    Region region = Region::Ntsc;
    bool has_battery = false;

    bool operator==(const CartFacts&) const = default;
};

// Where an image came from, which may tell what its iNES header does not.
struct RomOrigin {
    std::string_view file_name{};          // or a path. A tag such as "(Europe)" gives the region.
    std::span<const uint8_t> unpatched{};  // the file before patches or edits changed its checksum
};

enum class RegionSource : uint8_t { Default, Header, Database, FileName };

struct Rom {
    static constexpr size_t kHeaderSize = 16;
    static constexpr size_t kMaxFileSize = size_t{64} << 20;

    // Reads an iNES or NES 2.0 file. Throws Error if it is damaged or its board is unsupported.
    // An iNES header is corrected from a database of carts; a NES 2.0 header is trusted.
    static std::shared_ptr<const Rom> parse(std::span<const uint8_t> file);
    static std::shared_ptr<const Rom> parse(std::span<const uint8_t> file, const RomOrigin& origin);

    CartFacts facts() const;

    // Where PRG offset 0 lies in the file. CHR follows PRG.
    size_t prg_file_offset() const { return kHeaderSize + trainer.size(); }

    std::vector<uint8_t> prg;
    std::vector<uint8_t> chr;      // empty when the board has CHR RAM
    std::vector<uint8_t> trainer;  // empty, or 512 bytes for $7000
    size_t prg_bank_size = 0;      // the smallest that the board switches
    size_t prg_ram_size = 0;
    size_t chr_ram_size = 0;
    uint32_t crc32 = 0;  // of PRG and CHR
    int mapper = 0;
    int submapper = 0;
    std::string_view board;  // such as "MMC2"
    Mirroring mirroring = Mirroring::Horizontal;
    Region region = Region::Ntsc;
    bool has_battery = false;
    bool is_nes2 = false;
    std::vector<std::string> warnings;  // oddities that do not stop the file from running

    CartFacts header_facts{};  // uncorrected, as version 1 of states and movies ran the file
    RegionSource region_source = RegionSource::Default;
    std::string region_reason{};  // such as "the file's name has (Europe)"
    // The database's other changes, such as "16 KiB of PRG RAM, not 8".
    std::vector<std::string> corrections{};
    // An EEPROM, what a game has written to flash, or RAM inside the mapper. It follows PRG RAM.
    size_t mapper_memory_size = 0;
};

}  // namespace ringside
