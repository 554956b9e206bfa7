#include "discovery/findings/bank_layout.h"

#include <algorithm>
#include <map>

namespace ringside::discovery {

scripts::Layout layout_of(const std::vector<Candidate>& candidates, const Survey& survey,
                          const Rom& rom) {
    scripts::Layout layout;
    layout.bank_size = std::clamp<size_t>(std::min(rom.prg_bank_size, rom.prg.size()),
                                          Survey::kWindowSize, 0x8000);

    // A bank may have shown at several addresses. A hook must have the one at which it ran.
    std::map<uint32_t, uint32_t> windows;
    const auto note = [&](const Place& place) {
        if (place.position.in_ram) return;
        windows.emplace(layout.bank(place.position),
                        place.address - place.position.value % layout.bank_size);
    };
    for (const Candidate::Kind kind : {Candidate::Kind::Script, Candidate::Kind::Data}) {
        for (const Candidate& it : candidates) {
            if (it.kind == kind) std::ranges::for_each(it.wiring.hooks, note);
        }
        for (const Candidate& it : candidates) {
            if (it.kind == kind) std::ranges::for_each(it.instructions, note);
        }
    }
    bool are_fixed = true;
    for (uint32_t start = 0x10000 - layout.bank_size; start >= 0x8000; start -= layout.bank_size) {
        const std::set<uint32_t>& shown = survey.windows[(start - 0x8000) / Survey::kWindowSize];
        for (const uint32_t offset : shown) windows.emplace(offset / layout.bank_size, start);
        are_fixed =
            are_fixed && shown.size() == 1 && windows[*shown.begin() / layout.bank_size] == start;
        if (are_fixed)
            layout.fixed_banks.insert(layout.fixed_banks.begin(),
                                      *shown.begin() / layout.bank_size);
    }
    // Where there are other banks, the lowest window is theirs, even if the run never switched it.
    const size_t fixed_size = layout.fixed_banks.size() * layout.bank_size;
    if (fixed_size == 0x8000 && rom.prg.size() > fixed_size)
        layout.fixed_banks.erase(layout.fixed_banks.begin());

    for (const auto& [bank, start] : windows) layout.window = std::min(layout.window, start);
    for (const auto& [bank, start] : windows) {
        const bool is_fixed = std::ranges::count(layout.fixed_banks, bank) != 0;
        if (!is_fixed && start != layout.window) layout.bank_windows[bank] = start;
    }
    return layout;
}

}  // namespace ringside::discovery
