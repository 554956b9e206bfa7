// [cart]: how to recognise the game, and how its banks are laid out.
#include "profile/sections.h"
#include "ringside/rom.h"
#include "text/numbers.h"

namespace ringside {
namespace {

constexpr auto kLargestImage = static_cast<int64_t>(Rom::kMaxFileSize);

Span read_span(const Section& table, std::string_view start_key, const Layout& layout) {
    return {table[start_key].position(layout),
            static_cast<uint32_t>(table["size"].number(1, kLargestImage))};
}

void read_layout(const Section& cart, Layout& layout) {
    // A bare file of bytecode is one bank.
    const bool is_raw = cart["raw"].flag_or(false);
    layout.bank_size =
        cart["bank_size"].number_or(is_raw ? kLargestImage : 0x8000, 1, kLargestImage);
    layout.window = cart["window"].number_or(is_raw ? 0 : 0x8000, 0, kLargestImage);
    for (const Section& bank : cart.tables("fixed_banks")) {
        layout.fixed_banks.push_back(bank.number(0, kLargestImage / layout.bank_size));
        if (layout.window + layout.fixed_banks.size() * layout.bank_size > 0x10000) {
            bank.fail("these banks do not fit between the window and $FFFF");
        }
    }
    for (const Section& copy : cart.tables("ram_copies")) {
        const Span source = read_span(copy, "from", layout);
        if (source.start.in_ram) copy["from"].fail("expected a place in ROM");
        layout.ram_copies.push_back({source, copy["to"].address()});
    }
}

}  // namespace

void read_cart(const Section& root, Profile& profile) {
    profile.name = root["name"].text();
    profile.title = root["title"].text_or(profile.name);
    const Section cart = root["cart"];
    for (const Section& crc : cart.tables("crc32")) profile.checksums.push_back(crc.checksum());
    for (const Section& release : cart["other_releases"].members()) {
        const auto crc = parse_hex(release.key());
        if (!crc) release.fail("expected a CRC32 in hex as the key");
        profile.other_releases[static_cast<uint32_t>(*crc)] = release.text();
    }
    if (const Section mapper = cart["mapper"]) profile.mapper = mapper.number(0, 4095);
    read_layout(cart, profile.layout);
    for (const Section& space : cart.tables("free_space")) {
        profile.free_space.push_back(read_span(space, "at", profile.layout));
    }
    for (const Section& label : root["labels"].members()) {
        if (!is_name(label.key())) label.fail("expected letters, digits and '_' in its name");
        profile.labels[label.position(profile.layout)] = label.key();
    }
}

}  // namespace ringside
