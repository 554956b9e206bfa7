// [patches], [requests] and [[countdown]].
#include <algorithm>

#include "scripts/profile/sections.h"

namespace ringside::scripts {
namespace {

void read_patches(const Section& patches, Profile& profile) {
    Bookkeeping& bookkeeping = profile.bookkeeping;
    for (const Section& group : patches["table"].items()) {
        if (std::ranges::count(profile.fields, group.text(), &Field::group) == 0) {
            group.fail("expected the name of a group of fields");
        }
        bookkeeping.table.push_back(group.text());
    }
    for (const Section& entry : patches["scratch"].items()) {
        const std::vector<Section> ends = entry.items();
        if (ends.empty() || ends.size() > 2) entry.fail("expected an address, or [first, last]");
        const int first = ends.front().address();
        const int64_t last = ends.back().number(first, 0xFFFF);
        for (int address = first; address <= last; address++) bookkeeping.scratch.set(address);
    }
}

void read_requests(const Section& requests, Profile& profile) {
    Bookkeeping& bookkeeping = profile.bookkeeping;
    bookkeeping.request_tier = requests["tier"].tier(profile);
    if (profile.tiers[bookkeeping.request_tier].starts.empty()) {
        requests["tier"].fail("requests need a tier that says when its scripts start");
    }
    Names names(&profile.names);
    names.define("id", Expression::variable(0));
    bookkeeping.slot_address = requests["slot_at"].expression(names);
    for (const Section& kind : requests.tables("kind")) {
        bookkeeping.request_kinds.push_back({kind["name"].text(),
                                             kind["pending"].required().expression(profile.names),
                                             kind["id"].required().expression(profile.names)});
        if (bookkeeping.request_kinds.back().pending.addresses().empty()) {
            kind["pending"].fail("expected an expression that reads a byte at a fixed address");
        }
    }
}

}  // namespace

void read_bookkeeping(const Section& root, Profile& profile) {
    root.attempt([&] { read_patches(root["patches"], profile); });
    if (root["requests"]) root.attempt([&] { read_requests(root["requests"], profile); });
    for (const Section& table : root.tables("countdown")) {
        root.attempt([&] {
            profile.bookkeeping.countdowns.push_back(
                {table["label"].text(), table["until"].required().expression(profile.names)});
        });
    }
}

}  // namespace ringside::scripts
