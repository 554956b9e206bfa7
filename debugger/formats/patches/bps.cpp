// BPS: the sizes of source and target, actions that build the target from front to back, and the
// CRC32 of the source, the target and the patch itself.
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <optional>

#include "formats/patches/formats.h"
#include "formats/patches/patch.h"
#include "ringside/rom.h"
#include "text/text.h"

namespace ringside {
namespace {

using Bytes = std::span<const uint8_t>;

enum BpsAction : uint8_t { kSourceRead, kTargetRead, kSourceCopy, kTargetCopy };

constexpr size_t kBpsFooterSize = 12;

uint32_t crc_of(Bytes bytes) { return crc32_z(0, bytes.data(), bytes.size()); }

[[noreturn]] void refuse_damaged_bps() { throw Error("the patch is damaged; download it again"); }

// Seven bits a byte, low first; the top bit ends it. Each further byte also adds one, so that every
// number has a single form.
uint64_t read_bps_number(PatchReader& reader) {
    uint64_t value = 0;
    for (uint64_t weight = 1; weight < uint64_t{1} << 56;) {
        const uint8_t byte = reader.byte();
        value += (byte & 0x7F) * weight;
        if (byte & 0x80) return value;
        value += weight <<= 7;
    }
    refuse_damaged_bps();
}

void append_bps_number(std::vector<uint8_t>& patch, uint64_t value) {
    for (; value >= 0x80; value = (value >> 7) - 1) patch.push_back(value & 0x7F);
    patch.push_back(value | 0x80);
}

uint32_t read_crc(PatchReader& reader) {
    uint32_t crc = 0;
    for (int shift = 0; shift < 32; shift += 8) crc |= uint32_t{reader.byte()} << shift;
    return crc;
}

void append_crc(std::vector<uint8_t>& patch, uint32_t crc) {
    for (int shift = 0; shift < 32; shift += 8) patch.push_back(crc >> shift);
}

// Moves a copy action's position. One that goes below zero wraps, and fails the range check.
uint64_t& seek(uint64_t& position, PatchReader& reader) {
    const uint64_t step = read_bps_number(reader);
    return position += step & 1 ? -(step >> 1) : step >> 1;
}

std::vector<uint8_t> run_bps_actions(PatchReader& actions, Bytes source, size_t target_size) {
    std::vector<uint8_t> target;
    const auto append = [&](Bytes from, uint64_t offset, uint64_t length) {
        if (offset > from.size() || length > from.size() - offset) refuse_damaged_bps();
        target.insert(target.end(), from.data() + offset, from.data() + offset + length);
    };
    uint64_t source_position = 0;
    uint64_t target_position = 0;
    while (actions.remaining()) {
        const uint64_t action = read_bps_number(actions);
        const uint64_t length = (action >> 2) + 1;
        if (length > target_size - target.size()) refuse_damaged_bps();
        switch (action & 3) {
            case kSourceRead: append(source, target.size(), length); break;
            case kTargetRead: append(actions.take(length), 0, length); break;
            case kSourceCopy:
                append(source, seek(source_position, actions), length);
                source_position += length;
                break;
            default:  // byte by byte, because it may copy what it has just written
                if (seek(target_position, actions) >= target.size()) refuse_damaged_bps();
                for (uint64_t i = 0; i < length; ++i) target.push_back(target[target_position++]);
        }
    }
    return target;
}

// The headers that other dumps of this cart are likely to have: plain iNES and NES 2.0 with the
// usual sizes of RAM, in either mirroring, and the one that an old tool signed.
std::vector<std::vector<uint8_t>> likely_headers(Bytes header) {
    std::vector<std::vector<uint8_t>> headers;
    const uint8_t high_mapper = header[7] & 0xF0;
    for (const uint8_t flags : {0, 1, 2, 3}) {
        const auto add = [&](Bytes from_byte_7) {
            std::vector<uint8_t>& added = headers.emplace_back(header.begin(), header.begin() + 7);
            added[6] = (added[6] & 0xFC) | flags;
            added.insert(added.end(), from_byte_7.begin(), from_byte_7.end());
        };
        add(bytes_of("DiskDude!"));
        for (const uint8_t mapper : {high_mapper, uint8_t{0}}) {
            add(std::array<uint8_t, 9>{mapper});
            const uint8_t nes2 = mapper | 8;
            const uint8_t chr_ram = header[5] ? 0 : 7;
            for (const uint8_t prg_ram : {0x00, 0x07, 0x70}) {
                for (const uint8_t region : {0, 1, 2}) {
                    add(std::array<uint8_t, 9>{nes2, 0, 0, prg_ram, chr_ram, region, 0, 0, 0});
                    add(std::array<uint8_t, 9>{nes2, 0, 0, prg_ram, chr_ram, region, 0, 0, 1});
                }
            }
        }
    }
    return headers;
}

// The form of the image that has this checksum: as it is, without a header, or with another.
std::optional<std::vector<uint8_t>> bps_source(Bytes image, uint32_t crc) {
    if (crc_of(image) == crc) return std::vector(image.begin(), image.end());
    if (image.size() < Rom::kHeaderSize) return std::nullopt;
    const Bytes body = image.subspan(Rom::kHeaderSize);
    const uint32_t body_crc = crc_of(body);
    if (body_crc == crc) return std::vector(body.begin(), body.end());
    for (std::vector<uint8_t>& header : likely_headers(image)) {
        if (crc32_combine(crc_of(header), body_crc, std::ssize(body)) != crc) continue;
        header.insert(header.end(), body.begin(), body.end());
        return header;
    }
    return std::nullopt;
}

}  // namespace

std::vector<uint8_t> apply_bps(Bytes image, Bytes patch) {
    if (patch.size() < kBpsMagic.size() + kBpsFooterSize) refuse_damaged_bps();
    PatchReader body(patch.first(patch.size() - kBpsFooterSize).subspan(kBpsMagic.size()));
    const uint64_t source_size = read_bps_number(body);
    const uint64_t target_size = read_bps_number(body);
    if (target_size > Rom::kMaxFileSize) {
        throw Error(fmt::format("the result would have {} bytes; the limit for a ROM is {} MiB",
                                target_size, Rom::kMaxFileSize >> 20));
    }
    PatchReader footer(patch.last(kBpsFooterSize));
    const uint32_t source_crc = read_crc(footer);
    const uint32_t target_crc = read_crc(footer);
    if (read_crc(footer) != crc_of(patch.first(patch.size() - 4))) refuse_damaged_bps();
    body.take(read_bps_number(body));  // metadata

    const auto source = bps_source(image, source_crc);
    if (!source) {
        const Bytes headerless = image.subspan(std::min(image.size(), Rom::kHeaderSize));
        throw Error(fmt::format(
            "the patch is for a ROM of {} bytes with CRC32 {:08X}; this one has {:08X}, or {:08X} "
            "without its header",
            source_size, source_crc, crc_of(image), crc_of(headerless)));
    }
    std::vector<uint8_t> target = run_bps_actions(body, *source, target_size);
    if (target.size() != target_size || crc_of(target) != target_crc) refuse_damaged_bps();
    if (source->size() < image.size() && !as_text(target).starts_with("NES\x1A")) {
        target.insert(target.begin(), image.begin(), image.begin() + Rom::kHeaderSize);
    }
    return target;
}

std::vector<uint8_t> make_bps(Bytes source, Bytes target) {
    std::vector<uint8_t> patch(kBpsMagic.begin(), kBpsMagic.end());
    for (const size_t size : {source.size(), target.size(), size_t{0}}) {
        append_bps_number(patch, size);
    }
    const auto is_kept = [&](size_t i) { return i < source.size() && source[i] == target[i]; };
    for (size_t start = 0, end = 0; start < target.size(); start = end) {
        const bool kept = is_kept(start);
        while (end < target.size() && is_kept(end) == kept) ++end;
        append_bps_number(patch, (end - start - 1) << 2 | (kept ? kSourceRead : kTargetRead));
        if (!kept) patch.insert(patch.end(), target.data() + start, target.data() + end);
    }
    append_crc(patch, crc_of(source));
    append_crc(patch, crc_of(target));
    append_crc(patch, crc_of(patch));
    return patch;
}

}  // namespace ringside
