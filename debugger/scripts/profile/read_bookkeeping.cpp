// [patches], [requests] and [[countdown]].
#include <algorithm>

#include "scripts/profile/sections.h"
#include "text/text.h"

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

void read_changes(const Section& patches, Profile& profile) {
    Bookkeeping& bookkeeping = profile.bookkeeping;
    const std::vector<Section> names = patches[patches["changes"] ? "changes" : "table"].items();
    if (names.empty()) bookkeeping.changes.set();
    for (const Section& name : names) {
        bool is_known = false;
        for (const Field& field : profile.fields) {
            if (field.group != name.text() && field.name != name.text()) continue;
            is_known = true;
            for (uint32_t i = 0; field.address && i < field.size(); i++) {
                bookkeeping.changes.set((*field.address + i) & 0xFFFF);
            }
        }
        if (!is_known) name.fail("expected the name of a field, or of a group of fields");
    }
    for (const Section& entry : patches["words"].members()) {
        const Field* field = profile.find_field(entry.key());
        if (!field || !field->address) entry.fail("expected a field that has an address");
        const std::vector<Section> wordings = entry.items();
        if (wordings.size() > field->count) entry.fail("the field has fewer values than this");
        for (size_t i = 0; i < wordings.size(); i++) {
            const std::string text = printable(wordings[i].text());
            if (text.find("{}") == std::string::npos) wordings[i].fail("expected {} in it");
            bookkeeping.change_words[*field->address + i * field->type->size] = text;
        }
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
    root.attempt([&] {
        read_patches(root["patches"], profile);
        read_changes(root["patches"], profile);
    });
    if (root["requests"]) root.attempt([&] { read_requests(root["requests"], profile); });
    for (const Section& table : root.tables("countdown")) {
        root.attempt([&] {
            profile.bookkeeping.countdowns.push_back(
                {table["label"].text(), table["until"].required().expression(profile.names)});
        });
    }
}

}  // namespace ringside::scripts
