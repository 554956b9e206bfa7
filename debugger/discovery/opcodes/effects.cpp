#include "discovery/opcodes/effects.h"

#include <map>

namespace ringside::discovery {
namespace {

bool is_on_stack(uint16_t address) { return address >= 0x1C0 && address < 0x200; }
bool is_chip_register(uint16_t address) { return address >= 0x2000 && address < 0x4020; }

}  // namespace

EffectReader::EffectReader(const FetchLoop& loop, const OutcomesByValue& outcomes,
                           const Survey& survey)
    : survey_(survey) {
    // A saved return address or a loop's start is loaded as the position too, but seldom.
    for (const auto& [cells, times] : loop.clues.cells) {
        if (times * 50 < loop.reads) continue;
        for (const auto& cell : {cells.low, cells.high, cells.index}) {
            if (cell) position_cells_.insert(*cell);
        }
    }
    Tally<uint16_t> set_by_waits;
    for (const OpcodeOutcomes& value : outcomes) {
        const std::optional<HandlerRun>& run = value.tried.front().run;
        if (!run || run->is_next_at_once || value.runs == 0) continue;
        for (const HandlerRun::Write& write : run->writes) {
            const bool may_be_time = write.value_from || survey.is_counted_down[write.address];
            if (may_be_time && !write.address_from) set_by_waits.add(write.address, value.runs);
        }
    }
    const auto merit = [&](uint16_t cell) {
        return std::pair(survey.is_counted_down[cell], set_by_waits[cell]);
    };
    for (const uint16_t cell : loop.clues.timers.ranked()) {
        if (set_by_waits[cell] == 0 || !survey.is_variable[cell] || position_cells_.contains(cell))
            continue;
        if (!timer_ || merit(cell) > merit(*timer_)) timer_ = cell;
    }
}

Effects EffectReader::effects_of(const OpcodeOutcomes& outcomes) const {
    const std::optional<HandlerRun>& run = outcomes.tried.front().run;
    if (!run) return {};
    Effects effects{.waits = !run->is_next_at_once && !run->hands_over};
    std::map<uint16_t, HandlerRun::Write> last_writes;
    for (const HandlerRun::Write& write : run->writes) last_writes[write.address] = write;
    for (const auto& [address, write] : last_writes) {
        if (write.address_from) {
            if (!write.value_from || write.value_from <= write.address_from) continue;
            effects.address_offset = write.address_from;
            effects.has_word_address = write.has_word_address;
            continue;
        }
        if (is_on_stack(address) || position_cells_.contains(address)) continue;
        const bool is_variable =
            address < survey_.is_variable.size() && survey_.is_variable[address];
        if (is_variable) effects.written.insert(address);
        effects.sets_timer |= address == timer_;
        if (!write.value_from) continue;
        if (address == timer_) {
            effects.timer_offset = write.value_from;
        } else if (is_variable || is_chip_register(address)) {
            effects.stores.push_back({address, *write.value_from});
        }
    }
    return effects;
}

}  // namespace ringside::discovery
