// IPS: records of a 3-byte offset, a 2-byte size and data, all big-endian. Size 0 means a run: a
// count and one byte. "EOF" ends the records, and three more bytes may give the file's new size.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "formats/patches/formats.h"
#include "formats/patches/patch.h"

namespace ringside::formats {
namespace {

constexpr size_t kIpsEnd = 0x454F46;  // "EOF"
constexpr size_t kIpsMaxOffset = 0xFFFFFF;
constexpr size_t kIpsMaxRecord = 0xFFFF;
constexpr size_t kIpsRecordHeader = 5;
// Overlapping runs could otherwise make a small patch write for minutes.
constexpr uint64_t kIpsMaxWritten = uint64_t{1} << 30;

size_t read_big_endian(PatchReader& reader, size_t size) {
    size_t value = 0;
    for (const uint8_t byte : reader.take(size)) value = value << 8 | byte;
    return value;
}

void append_big_endian(std::vector<uint8_t>& patch, size_t value, int size) {
    while (size--) patch.push_back(value >> size * 8);
}

void append_ips_offset(std::vector<uint8_t>& patch, size_t offset) {
    if (offset > kIpsMaxOffset) throw Error("IPS cannot reach past 16 MiB; make a BPS patch");
    append_big_endian(patch, offset, 3);
}

struct IpsRecord {
    size_t size = 0;
    std::span<const uint8_t> data;  // that many bytes, or one to repeat
};

IpsRecord read_ips_record(PatchReader& reader) {
    if (const size_t size = read_big_endian(reader, 2)) return {size, reader.take(size)};
    const size_t count = read_big_endian(reader, 2);
    return {count, reader.take(1)};
}

// How many bytes follow the "EOF" that ends the records. Those letters are also the offset $454F46,
// which some tools do write: they are one if what follows is records up to another "EOF".
size_t bytes_after_ips_end(PatchReader reader) {
    std::optional<size_t> after_end;
    try {
        while (true) {
            if (read_big_endian(reader, 3) == kIpsEnd) {
                after_end = reader.remaining();
                if (reader.remaining() == 0 || reader.remaining() == 3) return reader.remaining();
            }
            read_ips_record(reader);
        }
    } catch (const Error&) {
        if (!after_end) throw;
        return *after_end;
    }
}

}  // namespace

std::vector<uint8_t> apply_ips(std::span<const uint8_t> image, std::span<const uint8_t> patch,
                               size_t origin, std::vector<std::string>* warnings) {
    std::vector<uint8_t> result(image.begin(), image.end());
    PatchReader reader(patch.subspan(kIpsMagic.size()));
    const size_t after_end = bytes_after_ips_end(reader);
    uint64_t written = 0;
    while (true) {
        const size_t offset = origin + read_big_endian(reader, 3);
        if (reader.remaining() == after_end) break;
        const auto [size, data] = read_ips_record(reader);
        if ((written += size) > kIpsMaxWritten) throw Error("the patch writes more than 1 GiB");
        result.resize(std::max(result.size(), offset + size));
        if (data.size() == size) {
            std::ranges::copy(data, result.data() + offset);
        } else {
            std::fill_n(result.data() + offset, size, data[0]);
        }
    }
    if (after_end == 3) {
        result.resize(origin + read_big_endian(reader, 3));
    } else if (after_end != 0 && warnings) {
        warnings->push_back(fmt::format("{} bytes after the patch's end are ignored", after_end));
    }
    return result;
}

std::vector<uint8_t> make_ips(std::span<const uint8_t> source, std::span<const uint8_t> target) {
    const auto differs = [&](size_t i) { return i >= source.size() || source[i] != target[i]; };
    std::vector<uint8_t> patch(kIpsMagic.begin(), kIpsMagic.end());
    for (size_t next = 0; next < target.size(); ++next) {
        if (!differs(next)) continue;
        const size_t start = next == kIpsEnd ? next - 1 : next;
        const size_t limit = std::min(target.size(), start + kIpsMaxRecord);
        // Spanning a few equal bytes is shorter than starting another record.
        for (size_t i = next + 1; i < limit && i <= next + kIpsRecordHeader; ++i) {
            if (differs(i)) next = i;
        }
        append_ips_offset(patch, start);
        append_big_endian(patch, next + 1 - start, 2);
        patch.insert(patch.end(), &target[start], &target[next] + 1);
    }
    append_ips_offset(patch, kIpsEnd);
    if (target.size() < source.size()) append_ips_offset(patch, target.size());
    return patch;
}

}  // namespace ringside::formats
