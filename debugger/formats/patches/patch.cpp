#include "formats/patches/patch.h"

#include "formats/patches/formats.h"
#include "ringside/rom.h"
#include "text/text.h"

namespace ringside::formats {

bool is_patch(std::span<const uint8_t> file) {
    const std::string_view text = as_text(file);
    return text.starts_with(kIpsMagic) || text.starts_with(kBpsMagic) ||
           text.starts_with(kUpsMagic);
}

std::vector<uint8_t> apply_patch(std::span<const uint8_t> image, std::span<const uint8_t> patch,
                                 IpsOffsets offsets, std::vector<std::string>* warnings) {
    if (!is_patch(patch)) throw Error("not an IPS, BPS or UPS patch");
    if (as_text(patch).starts_with(kBpsMagic)) return apply_bps(image, patch);
    if (as_text(patch).starts_with(kUpsMagic)) return apply_ups(image, patch);
    const size_t origin = offsets == IpsOffsets::AfterHeader ? Rom::kHeaderSize : 0;
    return apply_ips(image, patch, origin, warnings);
}

}  // namespace ringside::formats
