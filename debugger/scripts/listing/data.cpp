// Lines that are not instructions: tables of scripts, and bytes that are copied over fields.
#include <algorithm>

#include "scripts/listing/contents.h"

namespace ringside::scripts {
namespace {

constexpr size_t kBytesPerDataLine = 8;
constexpr int64_t kLongestTable = 0x4000;

Line data_line(const SceneScope& scope, size_t tier, Position position,
               std::span<const uint8_t> bytes) {
    Line line;
    line.is_data = true;
    line.scene = scope.scene();
    line.tier = tier;
    line.position = line.base = position;
    line.bytes.assign(bytes.begin(), bytes.end());
    return line;
}

// A line holds one field, one pointer, or bytes that belong to no field.
size_t data_line_size(const Profile& profile, uint32_t address, size_t remaining) {
    const Field* field = profile.field_at(address);
    const bool holds_pointers = field && field->type->is_target();
    const size_t limit =
        std::min(remaining, holds_pointers ? field->type->size : kBytesPerDataLine);
    size_t size = 1;
    while (size < limit && profile.field_at(address + size) == field) ++size;
    return size;
}

void add_pointer(Line& line, const Pointer& pointer, Edge::Kind kind) {
    line.pointers.push_back(pointer);
    line.edges.push_back({kind, pointer.tier, pointer.to});
}

}  // namespace

std::vector<Line> block_lines(const Profile& profile, const SceneScope& scope, size_t tier,
                              const DeclaredWrite& write) {
    std::vector<Line> lines;
    for (size_t offset = 0; write.source && offset < write.bytes.size();) {
        const uint32_t address = write.address + offset;
        const size_t size = data_line_size(profile, address, write.bytes.size() - offset);
        Line line = data_line(scope, tier, *write.source + offset,
                              std::span(write.bytes).subspan(offset, size));
        line.writes.push_back({address, static_cast<uint32_t>(size), line.bytes, line.position});
        const uint32_t bank = scope.bank_of(tier, line.position);
        for (const Pointer& pointer : pointers_in(profile, scope, bank, line.writes.back())) {
            add_pointer(line, pointer, Edge::Kind::Install);
        }
        lines.push_back(std::move(line));
        offset += size;
    }
    return lines;
}

std::vector<TableEntry> table_entries(const SceneScope& scope, size_t tier,
                                      const ScriptTable& table) {
    const uint32_t bank = table.bank
                              ? static_cast<uint32_t>(scope.evaluate(table.bank, scope.data_bank()))
                              : scope.tier_bank(tier, 0);
    const BankView memory = scope.view(bank);
    const auto lows = static_cast<uint32_t>(scope.evaluate(table.at, bank));
    const auto highs =
        table.high ? static_cast<uint32_t>(scope.evaluate(table.high, bank)) : lows + 1;
    const int64_t count = table.count ? scope.evaluate(table.count, bank) : 1;

    std::vector<int64_t> variables = scope.variables();
    int64_t& index = variables.emplace_back();
    std::vector<TableEntry> entries;
    for (uint32_t i = 0; i < std::min(count, kLongestTable); ++i) {
        const Position low = memory.position(lows + i * table.stride);
        const Position high = memory.position(highs + i * table.stride);
        if (!memory.read(low) || !memory.read(high)) break;
        const std::vector<uint8_t> bytes{*memory.read(low), *memory.read(high)};
        TableEntry& entry = entries.emplace_back();
        entry.id = table.first_id + i;
        if (table.high) {
            entry.lines = {data_line(scope, tier, low, {&bytes[0], 1}),
                           data_line(scope, tier, high, {&bytes[1], 1})};
        } else {
            entry.lines = {data_line(scope, tier, low, bytes)};
        }
        for (Line& line : entry.lines) line.values.push_back({.number = entry.id});

        const uint32_t address = bytes[0] | bytes[1] << 8;
        index = i;
        const BankView home =
            scope.view(table.script_bank ? static_cast<uint32_t>(table.script_bank.evaluate(
                                               {.memory = &memory, .variables = variables}))
                                         : scope.tier_bank(tier, bank));
        if (address == 0 || !home.read(address)) continue;
        if (std::count(table.skipped_ids.begin(), table.skipped_ids.end(), entry.id) > 0) continue;
        entry.script = home.position(address);
        using Part = Pointer::Part;
        add_pointer(entry.lines[0], {0, tier, *entry.script, table.high ? Part::Low : Part::Whole},
                    Edge::Kind::Install);
        if (table.high) entry.lines[1].pointers.push_back({0, tier, *entry.script, Part::High});
    }
    return entries;
}

void place_pending_data(ListingContents& contents) {
    // Pointers first, so that a block that overlaps another never hides one.
    std::stable_partition(contents.pending_data.begin(), contents.pending_data.end(),
                          [](const Line& line) { return !line.pointers.empty(); });
    for (Line& line : contents.pending_data) {
        const auto next = contents.lines.lower_bound(line.position);
        if (next != contents.lines.end() && next->first < line.end()) continue;
        if (contents.line_containing(line.position)) continue;
        contents.unworded.push_back(line.position);
        contents.lines.emplace(line.position, std::move(line));
    }
    contents.pending_data.clear();
}

}  // namespace ringside::scripts
