// Some header gives any checksum at all, so only those that a dump might have are tried: about two
// million, among which another ROM of the same size finds one once in 2,000 times.
#include "formats/patches/other_headers.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string_view>

#include "formats/patches/checked_patch.h"
#include "ringside/rom.h"

namespace ringside::formats {
namespace {

using InesHeader = std::array<uint8_t, Rom::kHeaderSize>;
using InesHeaders = std::vector<InesHeader>;

// Each of the headers with each of the values set in one of its bytes.
InesHeaders vary(const InesHeaders& headers, size_t byte, const std::set<int>& values) {
    InesHeaders varied;
    for (const InesHeader& header : headers) {
        for (const int value : values) varied.emplace_back(header)[byte] |= value;
    }
    return varied;
}

// As the header has it, with or without a byte that may be junk, and as the cart database has it.
std::set<int> likely_mappers(std::span<const uint8_t> image) {
    std::set<int> mappers{image[6] >> 4, image[6] >> 4 | (image[7] & 0xF0)};
    try {
        mappers.insert(Rom::parse(image)->mapper);
    } catch (const Error&) {
        // The patch may be what makes the ROM playable.
    }
    return mappers;
}

// Bytes 0 to 11, and the whole of a header that an old tool signed.
InesHeaders likely_starts(std::span<const uint8_t> image) {
    InesHeaders starts;
    for (const int mapper : likely_mappers(image)) {
        InesHeader sizes{};
        std::copy_n(image.begin(), 6, sizes.begin());
        sizes[6] = mapper << 4 | (image[6] & 4);
        sizes[7] = mapper & 0xF0;
        const InesHeaders wired = vary({sizes}, 6, {0, 1, 2, 3, 8, 9, 10, 11});

        InesHeaders nes2 = vary(wired, 7, {8});
        nes2 = vary(vary(nes2, 8, {mapper >> 8}), 8, {0x00, 0x10, 0x20, 0x30, 0x40, 0x50});
        if ((image[7] & 0x0C) == 8) nes2 = vary(nes2, 9, {image[9]});
        nes2 = vary(
            nes2, 10,
            {0, 1, 4, 5, 6, 7, 8, 9, 0x10, 0x20, 0x30, 0x40, 0x50, 0x70, 0x77, 0x80, 0x90, 0xA0});
        nes2 = vary(nes2, 11, image[5] ? std::set{0, 5, 7} : std::set{0, 7, 8, 9});
        starts.insert(starts.end(), nes2.begin(), nes2.end());

        const InesHeaders ines = vary(vary(vary(wired, 7, {0, 2}), 8, {0, 1, 2, 4}), 9, {0, 1});
        starts.insert(starts.end(), ines.begin(), ines.end());
        for (InesHeader header : wired) {
            std::ranges::copy(std::string_view("DiskDude!"), header.begin() + 7);
            starts.push_back(header);
        }
    }
    return starts;
}

// Bytes 12 to 15 of NES 2.0: the region, and the device in the controller ports.
InesHeaders likely_ends() {
    std::set<int> devices;
    for (int device = 0; device < 0x50; ++device) devices.insert(device);
    return vary(vary({InesHeader{}}, 12, {0, 1, 2, 3}), 15, devices);
}

}  // namespace

std::optional<std::vector<uint8_t>> with_header_for_crc(std::span<const uint8_t> image,
                                                        uint32_t crc) {
    if (image.size() < Rom::kHeaderSize) return std::nullopt;
    const auto body = image.subspan(Rom::kHeaderSize);
    const uint32_t body_crc = crc32_of(body);
    const auto crc_with = [&](const InesHeader& header) -> uint32_t {
        return crc32_combine(crc32_of(header), body_crc, std::ssize(body));
    };
    // A CRC is linear: what an end changes in it is the same after every start.
    std::map<uint32_t, InesHeader> ends;
    for (const InesHeader& end : likely_ends()) ends[crc_with(end) ^ crc_with({})] = end;
    for (const InesHeader& start : likely_starts(image)) {
        const auto end = ends.find(crc_with(start) ^ crc);
        if (end == ends.end()) continue;
        std::vector<uint8_t> other(image.begin(), image.end());
        for (size_t i = 0; i < start.size(); ++i) other[i] = start[i] ^ end->second[i];
        return other;
    }
    return std::nullopt;
}

}  // namespace ringside::formats
