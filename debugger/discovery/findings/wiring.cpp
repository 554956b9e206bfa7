#include "discovery/findings/wiring.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace ringside::discovery {
namespace {

std::string hex(unsigned number) {
    return fmt::format(fmt::runtime(number < 256 ? "${:02X}" : "${:04X}"), number);
}

// A hook on the call reads better than one in the subroutine with a test of its caller. That will
// do if the subroutine starts with the read, or with loading an index that is always the same.
bool can_hook_call(const FetchSite& site, const ScriptLog& log, const Rom& rom) {
    if (!site.call || site.stack_depth != 2 || site.call->position.in_ram ||
        site.read.position.in_ram)
        return false;
    const size_t call = site.call->position.value;
    if (call + 2 >= rom.prg.size()) return false;
    const int lead_in = site.read.address - (rom.prg[call + 1] | rom.prg[call + 2] << 8);
    if (lead_in != 2 || site.read.position.value < 2) return lead_in == 0;
    const uint8_t load = site.mode == AddressMode::IndirectY ? 0xA0 : 0xA2;  // LDY #, LDX #
    return rom.prg[site.read.position.value - 2] == load && log.indexes.size() == 1;
}

std::string caller_test(const std::vector<FetchSite>& sites) {
    std::vector<std::string> tests;
    const bool has_one_read =
        std::ranges::all_of(sites, [&](const FetchSite& it) { return it.read == sites[0].read; });
    for (const FetchSite& site : sites) {
        std::vector<std::string> parts;
        if (!has_one_read) parts.push_back("pc == " + hex(site.read.address));
        if (site.call) {
            parts.push_back(fmt::format("{{{} + s}} == {}", hex(0xFF + site.stack_depth),
                                        hex(site.return_word())));
        }
        tests.push_back(parts.empty() ? "true" : fmt::format("{}", fmt::join(parts, " && ")));
    }
    return fmt::format("{}", fmt::join(tests, " || "));
}

void add_position(Wiring& wiring, const Interpreter& interpreter) {
    const FetchSite& site = interpreter.loop.sites.front();
    const std::set<uint8_t>& indexes = interpreter.log.indexes;
    const uint8_t first = *indexes.begin();
    if (site.mode == AddressMode::IndirectX) {
        wiring.at = indexes.size() == 1 ? fmt::format("{{{}}}", hex((site.operand + first) & 0xFF))
                                        : fmt::format("{{{} + x}}", hex(site.operand));
        return;
    }
    const std::string base =
        site.has_pointer ? fmt::format("{{{}}}", hex(site.operand)) : hex(site.operand);
    wiring.at = base;
    if (indexes.size() > 1) {
        wiring.at += site.mode == AddressMode::AbsoluteX ? " + x" : " + y";
    } else if (first != 0) {
        wiring.at += fmt::format(" + {}", first);
    }
    if (interpreter.set.has_base) wiring.base = base;
}

// Returns the instance of each value of the key.
std::map<uint8_t, int> add_instances(Wiring& wiring, const InstanceKey& key,
                                     const std::set<uint8_t>& values) {
    const int first = *values.begin();
    if (values.size() == 1) return {{first, 0}};
    const std::string source = key.kind == InstanceKey::Kind::Cell
                                   ? fmt::format("[{}]", hex(key.cell))
                               : key.kind == InstanceKey::Kind::X ? "x"
                                                                  : "y";
    int stride = 0;
    for (const uint8_t value : values) stride = std::gcd(stride, value - first);
    // Slots that the run left empty, before and between those that it used, get their numbers too.
    const int start = first / stride < 8 ? first % stride : first;
    wiring.instances = (*values.rbegin() - start) / stride + 1;
    std::map<uint8_t, int> numbers;
    if (wiring.instances <= std::min<size_t>(2 * values.size() + 8, 255)) {
        wiring.instance = start == 0 ? source : fmt::format("{} - {}", source, hex(start));
        if (stride > 1 && start != 0) wiring.instance = fmt::format("({})", wiring.instance);
        if (stride > 1) wiring.instance += fmt::format(" / {}", stride);
        for (const uint8_t value : values) numbers[value] = (value - start) / stride;
        return numbers;
    }
    constexpr size_t kMostListed = 32;
    for (const uint8_t value : values) {
        if (numbers.size() == kMostListed) break;
        wiring.instance += fmt::format("{} == {} ? {} : ", source, hex(value), numbers.size());
        numbers.emplace(value, numbers.size());
    }
    wiring.instance += "255";
    wiring.instances = numbers.size();
    return numbers;
}

// Each instance's timer lies as far from the next one's as their positions do, or next to it.
std::string timer_of(const Interpreter& interpreter, std::map<uint8_t, int> numbers) {
    const OpcodeSet& set = interpreter.set;
    if (!set.timer) return "";
    if (numbers.size() == 1) return fmt::format("[{}]", hex(*set.timer));
    const int tried = numbers[set.tried_instance];
    Tally<int> votes;
    for (int stride = 1; stride <= 64 && *set.timer >= tried * stride; ++stride) {
        for (const auto& [value, number] : numbers) {
            if (interpreter.loop.clues.timers[*set.timer + (number - tried) * stride] != 0)
                votes.add(stride);
        }
    }
    const int stride = votes.commonest().value_or(0);
    if (votes[stride] < std::max<size_t>(2, numbers.size() * 3 / 4)) return "";
    return fmt::format("[{} + {}instance]", hex(*set.timer - tried * stride),
                       stride == 1 ? "" : fmt::format("{} * ", stride));
}

}  // namespace

std::map<uint8_t, PositionCells> position_cells(const Interpreter& interpreter) {
    const std::vector<PositionCells> likely = likely_position_cells(interpreter.loop);
    std::map<uint8_t, PositionCells> cells;
    for (const auto& [instance, place] : find_resting_places(interpreter.log)) {
        cells[instance] = likely[place.choice];
    }
    return cells;
}

Wiring wiring_of(const Interpreter& interpreter, const Rom& rom) {
    const std::vector<FetchSite>& sites = interpreter.loop.sites;
    const bool needs_test = std::ranges::any_of(sites, [&](const FetchSite& site) {
        return site.call && !can_hook_call(site, interpreter.log, rom);
    });
    Wiring wiring;
    for (const FetchSite& site : sites) {
        const Place hook = needs_test ? site.read : site.call.value_or(site.read);
        if (std::ranges::count(wiring.hooks, hook) == 0) wiring.hooks.push_back(hook);
    }
    if (needs_test) wiring.when = caller_test(sites);
    add_position(wiring, interpreter);
    wiring.timer = timer_of(
        interpreter, add_instances(wiring, interpreter.loop.instance, interpreter.log.instances));
    return wiring;
}

}  // namespace ringside::discovery
