#include "discovery/findings/pointer_tables.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace ringside::discovery {
namespace {

constexpr int kFarthestScript = 0x600;  // from one that is known
constexpr int kMaxEntries = 256;

// Which candidate each byte of ROM is known to belong to.
class Claims {
public:
    void add(uint32_t offset, size_t candidate) { owners_.emplace(offset, candidate); }
    bool has(uint32_t offset) const { return owners_.contains(offset); }
    bool is_anothers(uint32_t offset, size_t candidate) const {
        const auto found = owners_.find(offset);
        return found != owners_.end() && found->second != candidate;
    }

private:
    std::map<uint32_t, size_t> owners_;
};

// The entries that the run used, of one table.
struct UsedEntries {
    uint32_t start = 0;
    int64_t to_high = 1;
    std::map<uint32_t, Place> scripts{};  // by the offset of the low byte
};

std::vector<UsedEntries> used_entries(const Candidate& candidate, const FetchLoop& loop,
                                      const Claims& instructions, const Rom& rom) {
    std::multimap<uint16_t, Place> by_address;
    for (const Place& place : candidate.instructions) by_address.emplace(place.address, place);
    std::map<std::pair<uint32_t, int64_t>, UsedEntries> tables;
    for (const auto& [source, times] : loop.clues.pointers) {
        const int64_t to_high = int64_t{source.high} - source.low;
        if (instructions.has(source.low) || to_high == 0 || std::abs(to_high) > kMaxEntries * 4)
            continue;
        const auto [first, end] =
            by_address.equal_range(rom.prg[source.low] | rom.prg[source.high] << 8);
        const auto nearest =
            std::min_element(first, end, [&, low = source.low](const auto& a, const auto& b) {
                return std::abs(int64_t{a.second.position.value} - low) <
                       std::abs(int64_t{b.second.position.value} - low);
            });
        if (nearest == end || source.index > source.low) continue;
        const uint32_t start = source.table() + (to_high == 1 ? source.index % 2 : 0);
        UsedEntries& table =
            tables.try_emplace({start, to_high}, UsedEntries{start, to_high}).first->second;
        table.scripts[source.low] = nearest->second;
    }
    std::vector<UsedEntries> result;
    result.reserve(tables.size());
    for (auto& [key, table] : tables) result.push_back(std::move(table));
    return result;
}

class TableReader {
public:
    TableReader(const Candidate& candidate, size_t number, const Claims& instructions,
                const Claims& entries, const Survey& survey, const Rom& rom)
        : candidate_(candidate),
          number_(number),
          instructions_(instructions),
          entries_(entries),
          survey_(survey),
          rom_(rom) {}

    PointerTable read(const UsedEntries& used) const {
        const int stride = used.to_high == 1 ? 2 : 1;
        std::map<uint32_t, Place> found = used.scripts;
        int64_t end = std::min<int64_t>(used.start + stride * kMaxEntries,
                                        std::ssize(rom_.prg) - std::max<int64_t>(used.to_high, 0));
        if (stride == 1) end = std::min(end, used.start + std::abs(used.to_high));
        const uint32_t last_used = used.scripts.rbegin()->first;
        // Says whether the table may go on past this entry.
        const auto take = [&](uint32_t low) {
            if (survey_.is_code[low] || instructions_.has(low) ||
                entries_.is_anothers(low, number_))
                return false;
            const uint16_t address = rom_.prg[low] | rom_.prg[low + used.to_high] << 8;
            const auto script = likely_script(address, found);
            if (!script) return address == 0;
            // A pointer that was read, and led to no script, is for something else.
            const bool is_for_else = survey_.is_read[low] && !script->position.in_ram &&
                                     !candidate_.instructions.contains(*script);
            if (is_for_else) return false;
            found.emplace(low, *script);
            if (!script->position.in_ram && script->position.value > low)
                end = std::min<int64_t>(end, script->position.value);
            return true;
        };
        const int64_t first_used = used.scripts.begin()->first;
        const int64_t start = std::max<int64_t>(used.start, -used.to_high);
        for (int64_t low = first_used - stride; low >= start && take(low);) low -= stride;
        for (int64_t low = first_used; low < end && (take(low) || low <= last_used);) low += stride;
        PointerTable table{.low = found.begin()->first,
                           .seen = static_cast<int>(used.scripts.size())};
        if (stride == 1) table.high = table.low + used.to_high;
        for (uint32_t low = table.low; low <= found.rbegin()->first; low += stride) {
            const auto script = found.find(low);
            table.scripts.push_back(script == found.end() ? std::nullopt
                                                          : std::optional(script->second.position));
        }
        return table;
    }

private:
    std::optional<Place> likely_script(uint16_t address,
                                       const std::map<uint32_t, Place>& known) const {
        for (const auto& [low, near] : known) {
            const int distance = address - near.address;
            const Place place{near.position + distance, address};
            const uint32_t offset = place.position.value;
            if (std::abs(distance) > kFarthestScript) continue;
            if (place.position.in_ram) {
                const bool is_copied = std::ranges::any_of(
                    candidate_.ram_copies,
                    [&](const auto& copy) { return address - copy.address < copy.source.size; });
                return is_copied && address != 0 ? std::optional(place) : std::nullopt;
            }
            if (offset / rom_.prg_bank_size != near.position.value / rom_.prg_bank_size) continue;
            if (offset >= rom_.prg.size() || survey_.is_code[offset] || entries_.has(offset)) break;
            if (instructions_.has(offset) && !candidate_.instructions.contains(place)) break;
            if (candidate_.find(rom_.prg[offset])) return place;
        }
        return std::nullopt;
    }

    const Candidate& candidate_;
    size_t number_;
    const Claims& instructions_;
    const Claims& entries_;
    const Survey& survey_;
    const Rom& rom_;
};

}  // namespace

void add_pointer_tables(std::vector<Candidate>& candidates,
                        const std::vector<Interpreter>& interpreters, const Survey& survey,
                        const Rom& rom) {
    Claims instructions;
    for (size_t i = 0; i < candidates.size(); ++i) {
        scripts::Layout copies;
        copies.ram_copies = candidates[i].ram_copies;
        for (const Place& place : candidates[i].instructions) {
            const auto offset = copies.stored_at(place.position);
            if (!offset) continue;
            const OpcodeFacts* opcode = candidates[i].find(rom.prg[*offset]);
            for (int k = 0; opcode && k < opcode->shape.length; ++k)
                instructions.add(*offset + k, i);
        }
    }
    Claims entries;
    std::vector<std::vector<UsedEntries>> used;
    for (size_t i = 0; i < candidates.size(); ++i) {
        for (const UsedEntries& table : used.emplace_back(
                 used_entries(candidates[i], interpreters[i].loop, instructions, rom))) {
            for (const auto& [low, script] : table.scripts) entries.add(low, i);
        }
    }
    for (size_t i = 0; i < candidates.size(); ++i) {
        const TableReader reader(candidates[i], i, instructions, entries, survey, rom);
        for (const UsedEntries& table : used[i]) candidates[i].tables.push_back(reader.read(table));
    }
}

}  // namespace ringside::discovery
