#include "formats/zip.h"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include "text/text.h"

namespace ringside {

bool is_zip(const std::filesystem::path& path) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing)) return false;
    std::string magic(4, '\0');
    std::ifstream(path, std::ios::binary).read(magic.data(), std::ssize(magic));
    return magic == "PK\3\4" || magic == "PK\5\6";
}

Zip::Zip(std::filesystem::path path)
    : path_(std::move(path)), archive_(unzOpen64(path_.c_str()), unzClose) {
    if (!archive_) fail_on_file(path_, "the zip is damaged or cut short");
    void* archive = archive_.get();
    std::map<std::string, int> uses;
    for (int at = unzGoToFirstFile(archive); at == UNZ_OK; at = unzGoToNextFile(archive)) {
        unz_file_info64 info{};
        std::array<char, 1024> raw{};
        unzGetCurrentFileInfo64(archive, &info, raw.data(), raw.size() - 1, nullptr, 0, nullptr, 0);
        std::string name = printable(raw.data());
        if (name.starts_with("__MACOSX/")) continue;  // a shadow of each file, of the same name
        if (const int use = ++uses[name]; use > 1) name = fmt::format("({}) {}", use, name);
        members_.push_back(
            {name, unzGetOffset64(archive), info.uncompressed_size, (info.flag & 1) != 0});
    }
}

std::vector<std::string> Zip::names_ending(std::string_view ending) const {
    std::vector<std::string> names;
    for (const Member& member : members_) {
        if (lower_case(member.name).ends_with(lower_case(ending))) names.push_back(member.name);
    }
    return names;
}

std::vector<uint8_t> Zip::read(std::string_view name, const SizeLimit& limit) {
    const auto member = std::ranges::find(members_, name, &Member::name);
    if (member == members_.end()) fail_on_file(path_, "the zip holds no " + in_quotes(name));
    return naming_file(path_ / member->name, [&] {
        limit.check(member->size);
        return inflate(*member);
    });
}

// The library stops at the size that the directory gives, and checks the CRC when it is closed.
std::vector<uint8_t> Zip::inflate(const Member& member) {
    if (member.is_encrypted) throw Error("it has a password; extract it first");
    void* archive = archive_.get();
    if (unzSetOffset64(archive, member.entry) != UNZ_OK || unzOpenCurrentFile(archive) != UNZ_OK) {
        throw Error("it is damaged or packed by a method other than deflate; extract it first");
    }
    std::vector<uint8_t> bytes(member.size);
    const int count = bytes.empty() ? 0 : unzReadCurrentFile(archive, bytes.data(), bytes.size());
    if (unzCloseCurrentFile(archive) != UNZ_OK || count != std::ssize(bytes)) {
        throw Error("it is damaged: its size or checksum is wrong");
    }
    return bytes;
}

}  // namespace ringside
