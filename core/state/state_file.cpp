#include "state/state_file.h"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <cstring>

namespace ringside {
namespace {

using Magic = std::array<char, 8>;
constexpr Magic kMagic = {'R', 'I', 'N', 'G', 'S', 'T', 'A', 'T'};
constexpr size_t kSizeOffset = sizeof kMagic + sizeof kStateVersion;
constexpr size_t kCrcSize = 4;
// The CRC32 of any bytes that end in their own.
constexpr uint32_t kCrcResidue = 0x2144DF1C;

uint32_t checksum(std::span<const uint8_t> bytes) { return crc32_z(0, bytes.data(), bytes.size()); }

// Version 1 does not give its size, so it ends where its checksum is. Returns 0 if that is nowhere.
size_t version_1_size(std::span<const uint8_t> bytes) {
    if (checksum(bytes) == kCrcResidue) return bytes.size();
    uLong crc = 0;
    for (size_t size = 1; size < bytes.size(); size++) {
        crc = crc32_z(crc, &bytes[size - 1], 1);
        if (crc == kCrcResidue) return size;
    }
    return 0;
}

}  // namespace

void StateHeader::fields(StateArchive& archive) {
    archive(info.rom_crc32);
    archive.added_in(2, info.frame_zero, prg_size, chr_size, prg_ram_size, chr_ram_size);
    archive.added_in(2, mapper, submapper, mirroring);
    archive.require(mirroring <= Mirroring::FourScreen);
}

void begin_state_file(std::vector<uint8_t>& file, StateHeader header) {
    Magic magic = kMagic;
    uint32_t version = kStateVersion;
    uint32_t size = 0;
    auto archive = StateArchive::saving(file);
    archive(magic, version, size);
    header.fields(archive);
}

void end_state_file(std::vector<uint8_t>& file) {
    const auto size = static_cast<uint32_t>(file.size() + kCrcSize);
    std::memcpy(&file[kSizeOffset], &size, sizeof size);
    uint32_t crc = checksum(file);
    StateArchive::saving(file)(crc);
}

OpenStateFile open_state_file(std::span<const uint8_t> bytes) {
    Magic magic{};
    uint32_t version = 0;
    uint32_t stated_size = 0;
    constexpr size_t kLeastSize = kSizeOffset + sizeof stated_size + kCrcSize;
    if (bytes.size() < kLeastSize) throw Error("the saved state is cut short");
    StateArchive::loading(bytes)(magic, version, stated_size);
    if (magic != kMagic) throw Error("this is not a Ringside saved state");
    if (version > kStateVersion) {
        throw Error(
            fmt::format("the saved state is from a newer Ringside (format {}; this reads {})",
                        version, kStateVersion));
    }
    const size_t size = version == 1 ? version_1_size(bytes) : stated_size;
    if (version == 0 || size < kLeastSize || size > bytes.size() ||
        checksum(bytes.first(size)) != kCrcResidue) {
        throw Error("the saved state is cut short or damaged");
    }

    const auto body = bytes.first(size - kCrcSize).subspan(kSizeOffset);
    OpenStateFile file{version, {}, StateArchive::loading(body, version)};
    file.chips.added_in(2, stated_size);
    file.header.fields(file.chips);
    return file;
}

StateInfo read_state_info(std::span<const uint8_t> state) {
    return open_state_file(state).header.info;
}

}  // namespace ringside
