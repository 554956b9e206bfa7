#include "game/stored/edits_file.h"

#include <fmt/core.h>

#include "session/versioned_toml.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::game {
namespace {

constexpr int kEditsFormat = 1;

std::vector<uint8_t> read_hex_bytes(const scripts::Section& value) {
    const std::string text = value.text();
    std::vector<uint8_t> bytes;
    for (const std::string_view word : split(trim(text), ' ')) {
        const std::optional<int64_t> byte = parse_hex(word);
        if (!byte || *byte > UINT8_MAX) value.fail("expected bytes in hex, such as \"A9 00\"");
        bytes.push_back(static_cast<uint8_t>(*byte));
    }
    return bytes;
}

}  // namespace

analysis::RomChanges parse_edits(std::string_view text, std::string_view file) {
    analysis::RomChanges changes;
    session::read_versioned_toml(
        text, file, "edits", kEditsFormat, [&](const scripts::Section& root) {
            for (const scripts::Section& run : root.tables("change")) {
                const bool is_chr = run["chip"].one_of({"prg", "chr"}) == 1;
                const size_t offset = run["offset"].number(0, Rom::kMaxFileSize);
                const std::vector<uint8_t> before = read_hex_bytes(run["before"]);
                const std::vector<uint8_t> after = read_hex_bytes(run["after"]);
                if (after.size() != before.size()) run["after"].fail("expected as many as before");
                for (size_t i = 0; i < after.size(); ++i) {
                    changes.push_back({is_chr, offset + i, before[i], after[i]});
                }
            }
        });
    return changes;
}

std::string format_edits(const analysis::RomChanges& changes) {
    std::string text = fmt::format("format = {}\n", kEditsFormat);
    for (auto next = changes.begin(); next != changes.end();) {
        const analysis::ChangedByte& first = *next;
        std::string before;
        std::string after;
        for (size_t offset = first.offset;
             next != changes.end() && next->is_chr == first.is_chr && next->offset == offset;
             ++next, ++offset) {
            before += fmt::format("{:02X} ", next->before);
            after += fmt::format("{:02X} ", next->after);
        }
        text += fmt::format(
            "\n[[change]]\nchip = \"{}\"\noffset = 0x{:04X}\nbefore = \"{}\"\nafter = \"{}\"\n",
            first.is_chr ? "chr" : "prg", first.offset, trim(before), trim(after));
    }
    return text;
}

}  // namespace ringside::game
