#include "formats/growing_wav.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "platform/file.h"

namespace ringside::formats {

void extend_wav(const std::filesystem::path& path, uint32_t written,
                std::span<const int16_t> samples) {
    constexpr uint32_t kHeaderSize = 44;
    std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
    const auto put = [&](uint32_t value, int size) {
        for (int i = 0; i < size; ++i) file.put(static_cast<char>(value >> i * 8));
    };
    file.seekp(kHeaderSize + written * 2);
    for (const int16_t sample : samples) put(sample, 2);
    // The whole file and its data are each a chunk, whose size stands just before its contents.
    const uint32_t end = kHeaderSize + (written + samples.size()) * 2;
    for (const uint32_t contents : {8U, kHeaderSize}) {
        file.seekp(contents - 4);
        put(end - contents, 4);
    }
    if (!file.flush()) {
        platform::fail_on_file(path, "cannot write it: " + std::generic_category().message(errno));
    }
}

}  // namespace ringside::formats
