#include "analysis/editing/rom_changes.h"

#include <algorithm>

namespace ringside::analysis {
namespace {

auto& chip_of(auto& rom, bool is_chr) { return is_chr ? rom.chr : rom.prg; }

}  // namespace

RomChanges changes_between(const Rom& before, const Rom& after) {
    RomChanges changes;
    for (const bool is_chr : {false, true}) {
        const std::vector<uint8_t>& from = chip_of(before, is_chr);
        const std::vector<uint8_t>& to = chip_of(after, is_chr);
        for (size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
            if (from[i] != to[i]) changes.push_back({is_chr, i, from[i], to[i]});
        }
    }
    return changes;
}

ChangeFit fit_of(const ChangedByte& change, const Rom& rom) {
    const std::vector<uint8_t>& chip = chip_of(rom, change.is_chr);
    if (change.offset >= chip.size()) return ChangeFit::Clashes;
    if (chip[change.offset] == change.after) return ChangeFit::IsMade;
    return chip[change.offset] == change.before ? ChangeFit::Fits : ChangeFit::Clashes;
}

size_t count_of(ChangeFit fit, const RomChanges& changes, const Rom& rom) {
    return std::ranges::count(changes, fit,
                              [&](const ChangedByte& change) { return fit_of(change, rom); });
}

std::shared_ptr<const Rom> with_changes(const Rom& rom, const RomChanges& changes) {
    const auto changed = std::make_shared<Rom>(rom);
    for (const ChangedByte& change : changes) {
        std::vector<uint8_t>& chip = chip_of(*changed, change.is_chr);
        if (change.offset < chip.size()) chip[change.offset] = change.after;
    }
    return changed;
}

}  // namespace ringside::analysis
