#include "formats/patches/checked_patch.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>

#include "formats/patches/other_headers.h"
#include "ringside/rom.h"
#include "text/text.h"

namespace ringside::formats {
namespace {

constexpr size_t kPatchMagicSize = 4;
constexpr size_t kPatchFooterSize = 12;

uint32_t read_crc(PatchReader& reader) {
    uint32_t crc = 0;
    for (int shift = 0; shift < 32; shift += 8) crc |= uint32_t{reader.byte()} << shift;
    return crc;
}

}  // namespace

uint32_t crc32_of(std::span<const uint8_t> bytes) { return crc32_z(0, bytes.data(), bytes.size()); }

void refuse_damaged_patch() { throw Error("the patch is damaged; download it again"); }

// Seven bits a byte, low first; the top bit ends it. Each further byte also adds one, so that every
// number has a single form.
uint64_t read_patch_number(PatchReader& reader) {
    uint64_t value = 0;
    for (uint64_t weight = 1; weight < uint64_t{1} << 56;) {
        const uint8_t byte = reader.byte();
        value += (byte & 0x7F) * weight;
        if (byte & 0x80) return value;
        value += weight <<= 7;
    }
    refuse_damaged_patch();
}

CheckedPatch::CheckedPatch(std::span<const uint8_t> file) {
    if (file.size() < kPatchMagicSize + kPatchFooterSize) refuse_damaged_patch();
    body = PatchReader(file.first(file.size() - kPatchFooterSize).subspan(kPatchMagicSize));
    source_size = read_patch_number(body);
    target_size = read_patch_number(body);
    if (target_size > Rom::kMaxFileSize) {
        throw Error(fmt::format("the result would have {} bytes; the limit for a ROM is {} MiB",
                                target_size, Rom::kMaxFileSize >> 20));
    }
    PatchReader footer(file.last(kPatchFooterSize));
    source_crc = read_crc(footer);
    target_crc = read_crc(footer);
    if (read_crc(footer) != crc32_of(file.first(file.size() - 4))) refuse_damaged_patch();
}

// A dump may also have a title or padding after its end, which the author's lacked.
std::vector<uint8_t> CheckedPatch::source_from(std::span<const uint8_t> image) const {
    const auto headerless = image.subspan(std::min(image.size(), Rom::kHeaderSize));
    for (const auto form : {image, headerless}) {
        const auto source = form.first(std::min<uint64_t>(form.size(), source_size));
        if (crc32_of(source) == source_crc) return {source.begin(), source.end()};
    }
    const bool is_patched = crc32_of(image) == target_crc || crc32_of(headerless) == target_crc;
    if (!is_patched && source_size <= image.size()) {
        if (auto source = with_header_for_crc(image.first(source_size), source_crc)) return *source;
    }
    throw Error(fmt::format(
        "the patch is for a ROM of {} bytes with CRC32 {:08X}; this one has {:08X}, or {:08X} "
        "without its header{}",
        source_size, source_crc, crc32_of(image), crc32_of(headerless),
        is_patched ? ", and already has this patch" : ""));
}

std::vector<uint8_t> CheckedPatch::finish(std::vector<uint8_t> target,
                                          std::span<const uint8_t> image) const {
    if (target.size() != target_size || crc32_of(target) != target_crc) refuse_damaged_patch();
    const bool was_headerless = source_size + Rom::kHeaderSize <= image.size();
    if (was_headerless && !as_text(target).starts_with("NES\x1A")) {
        target.insert(target.begin(), image.begin(), image.begin() + Rom::kHeaderSize);
    }
    return target;
}

}  // namespace ringside::formats
