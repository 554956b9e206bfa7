// Lists the assembled ROM, to catch what no single line shows: bytes that read back differently
// beside their neighbours, and branches that count from another base than the one they run under.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scripts/assembler/linker.h"

namespace ringside::scripts::assembly {
namespace {

using BasesByLine = std::map<Position, std::vector<Position>>;

BasesByLine find_bases(const Listing& listing) {
    BasesByLine bases;
    for (const Script& script : listing.scripts()) {
        for (const Position line : script.lines) bases[line].push_back(script.start);
    }
    return bases;
}

std::string misreading(const Instruction& read, const Instruction& meant) {
    if (read.opcode == meant.opcode && read.values.size() != meant.values.size()) {
        return fmt::format("the game would read {} values here, not {}", read.values.size(),
                           meant.values.size());
    }
    return read.is_chained ? "the game would take the first byte after this line for a +"
                           : "with the bytes after it, this would be another instruction";
}

void check_written(const Listing& result, const Linked& linked) {
    const Profile& profile = result.profile();
    const BankView memory(profile.layout, *result.rom(), 0);
    const BasesByLine bases = find_bases(result);
    for (const auto& [word, meant] : linked.written) {
        const Instruction read =
            decode(profile, meant.tier, meant.position, meant.base, memory, meant.set);
        // The game does not care where one line of letters ends and the next begins.
        if (read.opcode != meant.opcode ||
            (read.bytes != meant.bytes && !meant.opcode->is_letters())) {
            throw Mistake(word, misreading(read, meant));
        }
        const Line* listed = result.find(meant.position);
        if (listed && listed->tier == meant.tier && !listed->is_data && listed->set != meant.set) {
            const std::vector<std::string>& sets = profile.tiers[meant.tier].sets;
            throw Mistake(word,
                          fmt::format("this is of the set {}, and the game expects one of {} here",
                                      sets[meant.set], sets[listed->set]));
        }
        const auto own = bases.find(meant.position);
        if (!meant.uses_base() || own == bases.end()) continue;
        if (std::count(own->second.begin(), own->second.end(), meant.base) > 0) continue;
        throw Mistake(word, fmt::format("this runs as part of the script at {}; put .base and that "
                                        "script's label before it",
                                        profile.layout.text(own->second.front())));
    }
}

// One index means several places in a line that runs under several bases, and a shift may part
// them.
void check_shared_branches(const Listing& game, const Placement& placement) {
    const Layout& layout = game.profile().layout;
    for (const auto& [position, bases] : find_bases(game)) {
        const Line& line = *game.find(position);
        if (bases.size() < 2 || !line.uses_base() || !placement.now(position)) continue;
        for (const Value& value : line.values) {
            if (line.opcode->operands[value.operand].type->kind != ValueType::Kind::Index) continue;
            const int64_t index = value.number - layout.address(line.base);
            std::optional<uint32_t> new_index;
            for (const Position base : bases) {
                const auto from = placement.now(base);
                const auto to = placement.now(base + index);
                if (!from || !to) continue;
                if (new_index.value_or(to->value - from->value) != to->value - from->value) {
                    throw Mistake(placement.cause(position),
                                  fmt::format("this cannot change size: the branch at {} serves "
                                              "several scripts, and would miss in one of them",
                                              layout.text(position)));
                }
                new_index = to->value - from->value;
            }
        }
    }
}

// An interpreter whose branches are one byte from a base has one byte for its own place too.
void check_lengths(const Listing& game, const Placement& placement) {
    constexpr uint32_t kReach = 0x100;
    const std::vector<Piece>& pieces = placement.pieces();
    for (const Script& script : game.scripts()) {
        const Position last = script.lines.back();
        const auto start = placement.now(script.start);
        if (!game.profile().tiers[script.tier].base || !start) continue;
        if (game.find(last)->end().value - script.start.value > kReach) continue;
        const Piece& piece = *--std::partition_point(
            pieces.begin(), pieces.end(), [&](const Piece& it) { return it.old.start <= last; });
        const int64_t others = int64_t{piece.old.end().value} - game.find(last)->end().value;
        const int64_t size = int64_t{piece.placed.value} + piece.size - others - start->value;
        if (!piece.is_code || size <= kReach) continue;
        throw Mistake(placement.cause(script.start),
                      fmt::format("{} would have {} bytes, and an index reaches only {}",
                                  script.name, size, kReach));
    }
}

}  // namespace

void check_result(const Listing& game, const std::shared_ptr<const Rom>& result,
                  const Placement& placement, const Linked& linked) {
    const Listing listing(game.shared_profile(), result);
    const Layout& layout = game.profile().layout;
    for (const auto& [line, placed, target] : linked.loose_ends) {
        if (!listing.find(placed)) continue;
        throw Mistake(placement.cause(target),
                      fmt::format("the line at {} leads to {}, which is gone; keep that label",
                                  layout.text(line->position), game.find(target)->label));
    }
    check_written(listing, linked);
    if (!placement.has_shifted_lines()) return;
    check_shared_branches(game, placement);
    check_lengths(game, placement);
}

}  // namespace ringside::scripts::assembly
