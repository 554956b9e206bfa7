#include "formats/capture.h"

#include <png.h>

#include <string>

#include "platform/file.h"

namespace ringside::formats {

std::vector<uint8_t> encode_png(std::span<const uint32_t> pixels, int width, int height) {
    std::vector<uint8_t> rgb;
    rgb.reserve(pixels.size() * 3);
    for (const uint32_t pixel : pixels) {
        for (const int shift : {16, 8, 0}) rgb.push_back(pixel >> shift);
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<uint8_t> file(size);
    if (!png_image_write_to_memory(&image, file.data(), &size, 0, rgb.data(), 0, nullptr)) {
        throw Error(image.message);
    }
    file.resize(size);
    return file;
}

void write_png(const std::filesystem::path& path, const Picture& picture) {
    platform::write_file(path, encode_png(picture.pixels, Picture::kWidth, Picture::kHeight));
}

void write_wav(const std::filesystem::path& path, std::span<const int16_t> samples,
               int sample_rate) {
    constexpr size_t kHeaderAfterSize = 36;
    if (samples.size_bytes() > UINT32_MAX - kHeaderAfterSize) {
        platform::fail_on_file(path, "too long; the limit for a WAV file is 4 GiB");
    }
    std::string file = "RIFF";
    file.reserve(samples.size_bytes() + kHeaderAfterSize + 8);
    const auto put = [&](uint32_t value, int size) {
        for (int i = 0; i < size; ++i) file += static_cast<char>(value >> i * 8);
    };
    put(kHeaderAfterSize + samples.size_bytes(), 4);
    file += "WAVEfmt ";
    put(16, 4);  // size of this chunk
    put(1, 2);   // PCM
    put(1, 2);   // channels
    put(sample_rate, 4);
    put(sample_rate * 2, 4);  // bytes a second
    put(2, 2);                // bytes a sample
    put(16, 2);               // bits a sample
    file += "data";
    put(samples.size_bytes(), 4);
    for (const int16_t sample : samples) put(sample, 2);
    platform::write_file(path, file);
}

}  // namespace ringside::formats
