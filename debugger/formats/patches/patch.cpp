#include "formats/patches/patch.h"

#include "formats/patches/formats.h"
#include "ringside/rom.h"
#include "text/text.h"

namespace ringside {

bool is_patch(std::span<const uint8_t> file) {
    return as_text(file).starts_with(kIpsMagic) || as_text(file).starts_with(kBpsMagic);
}

std::vector<uint8_t> apply_patch(std::span<const uint8_t> image, std::span<const uint8_t> patch,
                                 IpsOffsets offsets) {
    if (!is_patch(patch)) throw Error("not an IPS or BPS patch");
    if (as_text(patch).starts_with(kBpsMagic)) return apply_bps(image, patch);
    return apply_ips(image, patch, offsets == IpsOffsets::AfterHeader ? Rom::kHeaderSize : 0);
}

}  // namespace ringside
