#include "formats/zip_writer.h"

#include <minizip/zip.h>

#include <algorithm>

#include "ringside/error.h"

namespace ringside::formats {
namespace {

// The library writes through these, and goes back to fill in each member's sizes.
struct MemoryFile {
    static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

    zlib_filefunc_def functions() {
        return {
            .zopen_file = [](void* self, const char*, int) { return self; },
            .zread_file = [](void*, void*, void*, uLong) { return uLong{0}; },
            .zwrite_file = [](void*, void* file, const void* data,
                              uLong size) { return of(file).write(data, size); },
            .ztell_file = [](void*, void* file) { return static_cast<long>(of(file).at); },
            .zseek_file = [](void*, void* file, uLong offset,
                             int origin) { return of(file).seek(offset, origin); },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this,
        };
    }

    uLong write(const void* data, uLong size) {
        bytes.resize(std::max<size_t>(bytes.size(), at + size));
        std::copy_n(static_cast<const uint8_t*>(data), size, bytes.begin() + at);
        at += size;
        return size;
    }

    long seek(uLong offset, int origin) {
        if (origin != ZLIB_FILEFUNC_SEEK_CUR)
            at = origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size() : 0;
        at += offset;
        return 0;
    }

    std::vector<uint8_t> bytes;
    size_t at = 0;
};

}  // namespace

std::vector<uint8_t> make_zip(const ZipMembers& members) {
    MemoryFile file;
    zlib_filefunc_def functions = file.functions();
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;  // of January 1980, the format's first day
    bool is_whole = zip != nullptr;
    for (const auto& [name, bytes] : members) {
        is_whole = is_whole &&
                   zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                       Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                   zipWriteInFileInZip(zip, bytes.data(), bytes.size()) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !is_whole) throw Error("cannot make the zip");
    return std::move(file.bytes);
}

}  // namespace ringside::formats
