// BPS: actions that build the target from front to back.
#include "formats/patches/checked_patch.h"
#include "formats/patches/formats.h"
#include "formats/patches/patch.h"

namespace ringside::formats {
namespace {

using Bytes = std::span<const uint8_t>;

enum BpsAction : uint8_t { kSourceRead, kTargetRead, kSourceCopy, kTargetCopy };

void append_bps_number(std::vector<uint8_t>& patch, uint64_t value) {
    for (; value >= 0x80; value = (value >> 7) - 1) patch.push_back(value & 0x7F);
    patch.push_back(value | 0x80);
}

void append_crc(std::vector<uint8_t>& patch, uint32_t crc) {
    for (int shift = 0; shift < 32; shift += 8) patch.push_back(crc >> shift);
}

// Moves a copy action's position. One that goes below zero wraps, and fails the range check.
uint64_t& seek(uint64_t& position, PatchReader& reader) {
    const uint64_t step = read_patch_number(reader);
    return position += step & 1 ? -(step >> 1) : step >> 1;
}

std::vector<uint8_t> run_bps_actions(PatchReader& actions, Bytes source, size_t target_size) {
    std::vector<uint8_t> target;
    const auto append = [&](Bytes from, uint64_t offset, uint64_t length) {
        if (offset > from.size() || length > from.size() - offset) refuse_damaged_patch();
        target.insert(target.end(), from.data() + offset, from.data() + offset + length);
    };
    uint64_t source_position = 0;
    uint64_t target_position = 0;
    while (actions.remaining()) {
        const uint64_t action = read_patch_number(actions);
        const uint64_t length = (action >> 2) + 1;
        if (length > target_size - target.size()) refuse_damaged_patch();
        switch (action & 3) {
            case kSourceRead: append(source, target.size(), length); break;
            case kTargetRead: append(actions.take(length), 0, length); break;
            case kSourceCopy:
                append(source, seek(source_position, actions), length);
                source_position += length;
                break;
            default:  // byte by byte, because it may copy what it has just written
                if (seek(target_position, actions) >= target.size()) refuse_damaged_patch();
                for (uint64_t i = 0; i < length; ++i) target.push_back(target[target_position++]);
        }
    }
    return target;
}

}  // namespace

std::vector<uint8_t> apply_bps(Bytes image, Bytes file) {
    CheckedPatch patch(file);
    patch.body.take(read_patch_number(patch.body));  // metadata
    const std::vector<uint8_t> source = patch.source_from(image);
    return patch.finish(run_bps_actions(patch.body, source, patch.target_size), image);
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
    append_crc(patch, crc32_of(source));
    append_crc(patch, crc32_of(target));
    append_crc(patch, crc32_of(patch));
    return patch;
}

}  // namespace ringside::formats
