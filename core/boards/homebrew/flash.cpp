#include "boards/homebrew/flash.h"

#include <algorithm>
#include <utility>

#include "state/archive.h"

namespace ringside {

namespace {

constexpr size_t kSectorSize = 4_KiB;
constexpr size_t kChipSize = 512_KiB;

enum SectorMark : uint8_t { kUntouched, kReplaced, kSameAsRom };

size_t sector_count(size_t prg_size) {
    return (std::min(prg_size, kChipSize) + kSectorSize - 1) / kSectorSize;
}

std::span<uint8_t> sector_marks(Cartridge& cart) {
    return cart.mapper_memory().last(sector_count(cart.rom->prg.size()));
}

// Copies the ROM's sector, the first time.
std::span<uint8_t> writable_sector(Cartridge& cart, size_t sector) {
    const auto bytes = cart.mapper_memory().subspan(sector * kSectorSize, kSectorSize);
    if (std::exchange(sector_marks(cart)[sector], kReplaced) != kReplaced) {
        const auto original = std::span(cart.rom->prg).subspan(sector * kSectorSize);
        std::copy_n(original.begin(), std::min(original.size(), kSectorSize), bytes.begin());
    }
    return bytes;
}

// Other emulators save the whole image and no marks. Its vectors give it away.
void mark_foreign_image(Cartridge& cart) {
    const std::span<uint8_t> marks = sector_marks(cart);
    const auto image = cart.mapper_memory().first(marks.size() * kSectorSize);
    const uint8_t reset_page = image[image.size() - 3];
    if (marks.back() != kUntouched || reset_page == 0 || image.size() != cart.rom->prg.size())
        return;
    for (size_t sector = 0; sector < marks.size(); sector++) {
        const auto part = [&](std::span<const uint8_t> whole) {
            return whole.subspan(sector * kSectorSize, kSectorSize);
        };
        marks[sector] =
            std::ranges::equal(part(image), part(cart.rom->prg)) ? kSameAsRom : kReplaced;
    }
}

}  // namespace

size_t Flash::memory_size(size_t prg_size) { return sector_count(prg_size) * (kSectorSize + 1); }

void Flash::overlay(Cartridge& cart) const {
    if (cart.mapper_memory().empty()) return;
    if (shows_id_) return cart.unmap(0x8000, 32_KiB);
    mark_foreign_image(cart);
    const std::span<const uint8_t> marks = sector_marks(cart);
    for (const uint8_t*& page : std::span(cart.cpu_pages.read).last(32_KiB / kCpuPageSize)) {
        const size_t offset = page - cart.rom->prg.data();
        if (offset < kChipSize && marks[offset / kSectorSize] == kReplaced)
            page = &cart.mapper_memory()[offset];
    }
}

void Flash::write(Cartridge& cart, size_t offset, uint8_t value) {
    if (cart.mapper_memory().empty()) return;
    const auto is = [&](size_t address, uint8_t byte) {
        return offset % 32_KiB == address && value == byte;
    };
    const size_t sector = offset % cart.rom->prg.size() / kSectorSize;
    const int unlock_writes = std::exchange(unlock_writes_, 0);
    const Command command = std::exchange(command_, Command::None);
    if (command == Command::Program) {
        writable_sector(cart, sector)[offset % kSectorSize] &= value;  // only erasing sets bits
    } else if (value == 0xF0) {
        shows_id_ = false;
    } else if (unlock_writes < 2) {
        if (unlock_writes == 0 ? !is(0x5555, 0xAA) : !is(0x2AAA, 0x55)) return;
        unlock_writes_ = unlock_writes + 1;
        command_ = command;
    } else if (command == Command::Erase) {
        for (size_t each = 0; each < sector_marks(cart).size(); each++) {
            if (is(0x5555, 0x10) || (value == 0x30 && each == sector)) {
                std::ranges::fill(writable_sector(cart, each), 0xFF);
            }
        }
    } else {
        if (is(0x5555, 0xA0)) command_ = Command::Program;
        if (is(0x5555, 0x80)) command_ = Command::Erase;
        if (is(0x5555, 0x90)) shows_id_ = true;
    }
}

// The maker's number and the chip's.
std::optional<uint8_t> Flash::peek(uint16_t address) const {
    if (!shows_id_ || address < 0x8000) return std::nullopt;
    return address % 2 == 0 ? 0xBF : 0xB7;
}

void Flash::fields(StateArchive& archive) {
    archive.added_in(3, command_, unlock_writes_, shows_id_);
}

}  // namespace ringside
