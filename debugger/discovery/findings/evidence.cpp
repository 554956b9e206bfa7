#include "discovery/findings/evidence.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "discovery/findings/verdict.h"
#include "discovery/findings/wiring.h"

namespace ringside::discovery {
namespace {

std::string count_of(size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string some_of(std::vector<std::string> items) {
    constexpr size_t kMostShown = 4;
    const size_t count = items.size();
    if (count > kMostShown + 1) {
        items.resize(kMostShown);
        items.push_back(fmt::format("{} more", count - kMostShown));
    }
    if (items.size() == 1) return items.back();
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string about_fetching(const Interpreter& interpreter, const scripts::Layout& layout) {
    std::vector<std::string> sites;
    for (const FetchSite& site : interpreter.loop.sites) {
        sites.push_back(layout.text(site.read.position));
        if (site.call)
            sites.back() += fmt::format(" (called from {})", layout.text(site.call->position));
    }
    return fmt::format("It read {} in {}, at {}.", count_of(interpreter.log.fetches, "opcode"),
                       count_of(interpreter.log.active_frames, "frame"), some_of(sites));
}

std::string about_dispatch(const Dispatch& dispatch, const scripts::Layout& layout) {
    std::vector<std::string> means;
    if (dispatch.branches > 0)
        means.push_back(count_of(dispatch.branches, "test") + " of its value or bits");
    for (const uint32_t table : dispatch.tables) {
        means.push_back("the jump table at " + layout.text(scripts::Position::rom(table)));
    }
    if (dispatch.tables.empty() &&
        (means.empty() || std::ranges::any_of(dispatch.handlers, &Handler::is_from_table))) {
        means.emplace_back("a search or a sum");
    }
    return fmt::format("An opcode goes to one of {}, by {}.",
                       count_of(dispatch.handlers.size(), "handler"), some_of(means));
}

std::string describe(const PositionCells& cells) {
    if (!cells.low || !cells.high)
        return fmt::format("${:04X} plus the index at ${:02X}", cells.table,
                           cells.index.value_or(0));
    const std::string pointer =
        fmt::format("the pointer at ${:02X}/${:02X}", *cells.low, *cells.high);
    return cells.index ? fmt::format("{} plus the index at ${:02X}", pointer, *cells.index)
                       : pointer;
}

std::string about_position(const Interpreter& interpreter) {
    const std::map<uint8_t, PositionCells> cells = position_cells(interpreter);
    const size_t instances = interpreter.log.instances.size();
    const std::string turns =
        instances > 1 ? fmt::format("{} scripts take turns. ", instances) : "";
    if (cells.empty()) return turns + "No position was seen to be kept from one turn to the next.";
    return fmt::format("{}{} position is {}.", turns, instances > 1 ? "The first one's" : "Its",
                       describe(cells.begin()->second));
}

std::string about_opcodes(const Candidate& candidate, const Interpreter& interpreter) {
    const size_t seen =
        std::ranges::count(candidate.opcodes, Evidence::Seen, &OpcodeFacts::evidence);
    return fmt::format(
        "Of the 256 first bytes, {} were seen, {} tried and {} are unknown. Their lengths and "
        "targets explain {:.0f}% of the steps taken.",
        seen, candidate.opcodes.size() - seen, 256 - candidate.opcodes.size(),
        std::floor(100 * explained_share(interpreter)));
}

std::string about_scripts(const Candidate& candidate, const scripts::Layout& layout) {
    std::set<std::string> banks;
    for (const Place& place : candidate.instructions) {
        banks.insert(place.position.in_ram ? "RAM"
                                           : fmt::format("bank {:X}", layout.bank(place.position)));
    }
    std::string text = fmt::format(
        "{} ran, from {}, in {}.", count_of(candidate.instructions.size(), "instruction"),
        count_of(candidate.starts.size(), "start"), some_of({banks.begin(), banks.end()}));
    std::vector<std::string> tables;
    tables.reserve(candidate.tables.size());
    for (const PointerTable& table : candidate.tables)
        tables.push_back(layout.text(scripts::Position::rom(table.low)));
    return tables.empty() ? text
                          : fmt::format("{} Pointers to them lie at {}.", text, some_of(tables));
}

}  // namespace

std::vector<std::string> evidence_for(const Candidate& candidate, const Interpreter& interpreter,
                                      const scripts::Layout& layout) {
    std::vector<std::string> evidence{
        about_fetching(interpreter, layout), about_dispatch(interpreter.set.dispatch, layout),
        about_position(interpreter), about_opcodes(candidate, interpreter),
        about_scripts(candidate, layout)};
    if (candidate.kind == Candidate::Kind::Data) {
        evidence.emplace_back(interpreter.set.drawn_share > 0.5
                                  ? "It looks like data: most of its bytes go to the picture."
                              : interpreter.log.is_read_in_bulk()
                                  ? "It looks like data: it is read in bulk."
                                  : "It looks like data: it has few kinds of instruction.");
    }
    return evidence;
}

}  // namespace ringside::discovery
