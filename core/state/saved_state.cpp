// The saved-state file: a header, every chip's fields in order, and a CRC32 of all before it.
#include <fmt/format.h>
#include <zlib.h>

#include "machine/machine.h"
#include "state/archive.h"

namespace ringside {
namespace {

using Magic = std::array<char, 8>;
constexpr Magic kMagic = {'R', 'I', 'N', 'G', 'S', 'T', 'A', 'T'};
constexpr uint32_t kVersion = 2;

struct StateHeader {
    Magic magic = kMagic;
    uint32_t version = kVersion;
    uint32_t rom_crc = 0;
};

uint32_t checksum(std::span<const uint8_t> bytes) { return crc32_z(0, bytes.data(), bytes.size()); }

// Checks the state, and leaves the archive at its first chip.
StateArchive open_state(std::span<const uint8_t> state, StateInfo& info) {
    StateHeader header;
    uint32_t crc = 0;
    if (state.size() < sizeof header + sizeof crc) throw Error("the saved state is cut short");
    const auto body = state.first(state.size() - sizeof crc);
    auto archive = StateArchive::loading(body);
    archive(header);
    StateArchive::loading(state.last(sizeof crc))(crc);

    if (header.magic != kMagic) throw Error("this is not a Ringside saved state");
    if (header.version > kVersion) {
        throw Error(
            fmt::format("the saved state is from a newer Ringside (format {}; this reads {})",
                        header.version, kVersion));
    }
    if (crc != checksum(body)) throw Error("the saved state is cut short or damaged");
    info.rom_crc32 = header.rom_crc;
    if (header.version >= 2) archive(info.frame_zero);
    return archive;
}

}  // namespace

StateInfo read_state_info(std::span<const uint8_t> state) {
    StateInfo info;
    open_state(state, info);
    return info;
}

std::vector<uint8_t> Console::save_state() const { return save_state(0); }

std::vector<uint8_t> Console::save_state(uint64_t frame_zero) const {
    machine_->bus.catch_up();
    std::vector<uint8_t> state;
    state.reserve(8192 + size(Space::PrgRam) + rom()->chr_ram_size);
    auto archive = StateArchive::saving(state);
    StateHeader header{.version = frame_zero != 0 ? 2U : 1U, .rom_crc = rom()->crc32};
    archive(header);
    if (header.version >= 2) archive(frame_zero);
    machine_->fields(archive);
    uint32_t crc = checksum(state);
    archive(crc);
    return state;
}

void Console::load_state(std::span<const uint8_t> state) { load_state(state, StateMatch::SameRom); }

void Console::load_state(std::span<const uint8_t> state, StateMatch match) {
    StateInfo info;
    auto archive = open_state(state, info);
    if (match == StateMatch::SameRom && info.rom_crc32 != rom()->crc32) {
        throw Error(fmt::format("the saved state is for another ROM (CRC32 {:08X}; this is {:08X})",
                                info.rom_crc32, rom()->crc32));
    }

    Console loaded = *this;
    loaded.machine_->fields(archive);
    archive.require(archive.is_exhausted());
    *this = loaded;
}

}  // namespace ringside
