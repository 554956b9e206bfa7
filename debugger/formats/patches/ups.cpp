// UPS: each record skips some bytes, then has bytes to XOR with the source, up to and with a zero.
#include "formats/patches/checked_patch.h"
#include "formats/patches/formats.h"
#include "ringside/rom.h"

namespace ringside::formats {

std::vector<uint8_t> apply_ups(std::span<const uint8_t> image, std::span<const uint8_t> file) {
    CheckedPatch patch(file);
    std::vector<uint8_t> target = patch.source_from(image);
    target.resize(patch.target_size);
    for (uint64_t position = 0; patch.body.remaining(); ++position) {
        position += read_patch_number(patch.body);
        if (position > Rom::kMaxFileSize) refuse_damaged_patch();
        // A patch that shrinks the ROM also has the bytes that it drops, so that it can be undone.
        for (uint8_t change = 0; (change = patch.body.byte()) != 0; ++position) {
            if (position < target.size()) target[position] ^= change;
        }
    }
    return patch.finish(std::move(target), image);
}

}  // namespace ringside::formats
