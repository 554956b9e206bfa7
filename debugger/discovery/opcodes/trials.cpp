#include "discovery/opcodes/trials.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <tuple>

namespace ringside::discovery {
namespace {

using Operands = std::array<uint8_t, 14>;

// No two places differ by the same amount, so a result shows which of them it came from.
constexpr Operands kSmallOperands{3, 4, 5, 6, 7, 2, 3, 4, 5, 6, 7, 2, 3, 4};
constexpr Operands kOtherOperands{5, 7, 10, 13, 18, 15, 20, 23, 28, 35, 38, 39, 44, 47};
constexpr Operands kMiddlingOperands{0x41, 0x57, 0x33, 0x69, 0x4B, 0x75, 0x3D,
                                     0x63, 0x2F, 0x7B, 0x45, 0x6F, 0x39, 0x51};
constexpr Operands kLargeOperands{0x93, 0xA7, 0x8D, 0xB9, 0x9F, 0xC5, 0xAB,
                                  0xD1, 0x89, 0xE3, 0xB5, 0xCB, 0x97, 0xDD};
constexpr int kMaxReversedBranches = 12;
constexpr int kPatientFrames = 40;
constexpr size_t kProbes = 20;

std::vector<uint8_t> instruction_of(uint8_t opcode, const Operands& operands) {
    std::vector<uint8_t> bytes(operands.size() + 1, opcode);
    std::copy(operands.begin(), operands.end(), bytes.begin() + 1);
    return bytes;
}

std::vector<uint16_t> path_of(const HandlerRun& run) {
    std::set<uint16_t> places;
    for (const HandlerRun::Decision& it : run.decisions) places.insert(it.leads_to.address);
    for (const HandlerRun::Jump& it : run.jumps) places.insert(it.target.address);
    return {places.begin(), places.end()};
}

void aim(std::vector<uint8_t>& bytes, const Target& target, const Fetched& at, int distance) {
    using enum Target::Kind;
    const int address = at.place.address + distance - target.bias;
    uint8_t* operand = &bytes[target.offset];
    if (target.kind == Index || target.kind == Relative) {
        operand[0] = address - (target.kind == Index ? at.base : at.place).address;
        return;
    }
    operand[0] = address & 0xFF;
    operand[1] = address >> 8;
    if (target.kind == BigEndianLabel) std::swap(operand[0], operand[1]);
    if (target.kind == LabelAndIndex) operand[2] = 0;
}

}  // namespace

std::map<uint8_t, RestingPlace> find_resting_places(const ScriptLog& log) {
    std::map<uint8_t, Tally<std::tuple<int, size_t, int>>> votes;
    std::map<uint8_t, uint64_t> chances;
    for (const auto& [run, next] : log.samples) {
        if (run.is_next_at_once || !next) continue;
        ++chances[run.fetched.instance];
        for (size_t choice = 0; choice < run.positions.size(); ++choice) {
            const int bias = *next - run.positions[choice];
            if (std::abs(bias) > 2) continue;
            votes[run.fetched.instance].add({std::abs(bias), choice, bias}, bias == 0 ? 3 : 1);
        }
    }
    std::map<uint8_t, RestingPlace> places;
    for (const auto& [instance, tally] : votes) {
        const auto best = tally.ranked(1).front();
        if (tally[best] > 2 && tally[best] >= chances[instance])
            places[instance] = {std::get<1>(best), std::get<2>(best)};
    }
    return places;
}

Trials::Trials(HandlerRunner& runner, size_t loop, const ScriptLog& log)
    : runner_(runner), loop_(loop), resting_places_(find_resting_places(log)) {
    std::vector<uint8_t> seen;
    for (int value = 0; value < 256; ++value) {
        if (log.runs[value] != 0) seen.push_back(value);
    }
    for (const Console& moment : log.moments)
        moments_.push_back({&moment, runner.run(moment, loop).fetched});
    // At some moments every handler has a long job to do first, or the script is about to end
    // whatever comes. At the best, the opcodes that are known differ most, and go straight on.
    for (size_t i = 0; i < moments_.size(); ++i) {
        std::set<std::vector<uint16_t>> paths;
        for (size_t k = 0; k < seen.size(); k += 1 + seen.size() / kProbes) {
            const Outcome outcome = attempt(i, {instruction_of(seen[k], kSmallOperands)});
            if (outcome.goes_straight_on({})) ++moments_[i].merit;
            if (outcome.run) paths.insert(path_of(*outcome.run));
        }
        moments_[i].merit += 2 * static_cast<int>(paths.size());
    }
    // Then comes the first instance, whose variables name the opcodes.
    std::ranges::stable_sort(
        moments_, {}, [](const Moment& it) { return std::pair(-it.merit, it.fetched.instance); });
}

Outcome Trials::attempt(size_t moment, const Experiment& experiment) const {
    HandlerRun run = runner_.run(*moments_[moment % moments_.size()].console, loop_, experiment);
    Outcome outcome{
        .kind = experiment.reversed_branch ? Outcome::Kind::Forced : Outcome::Kind::Tried,
        .from = run.fetched,
        .next = run.next};
    const auto place = resting_places_.find(run.fetched.instance);
    if (!run.next && !run.has_crashed && experiment.frames == 0 && place != resting_places_.end()) {
        outcome.next = run.positions[place->second.choice] + place->second.bias;
        outcome.is_predicted = true;
    }
    outcome.run = std::move(run);
    return outcome;
}

Outcomes Trials::plain(uint8_t opcode) const {
    return {attempt(0, {instruction_of(opcode, kSmallOperands)}),
            attempt(1, {instruction_of(opcode, kOtherOperands)})};
}

Outcomes Trials::thorough(uint8_t opcode) const {
    Outcomes outcomes;
    for (const Operands& operands : {kSmallOperands, kMiddlingOperands, kLargeOperands}) {
        const std::vector<uint8_t> bytes = instruction_of(opcode, operands);
        const Outcome& natural = outcomes.emplace_back(attempt(0, {bytes}));
        const int branches =
            std::min(natural.run ? natural.run->open_branches : 0, kMaxReversedBranches);
        for (int branch = 0; branch < branches; ++branch) {
            outcomes.push_back(attempt(0, {bytes, branch}));
        }
    }
    return outcomes;
}

Outcome Trials::with_byte(uint8_t opcode, int offset, uint8_t byte) const {
    std::vector<uint8_t> bytes = instruction_of(opcode, kSmallOperands);
    bytes.at(offset) = byte;
    return attempt(0, {bytes});
}

Outcome Trials::patient(uint8_t opcode) const {
    return attempt(0, {.bytes = instruction_of(opcode, kSmallOperands), .frames = kPatientFrames});
}

bool Trials::returns(uint8_t call, const Shape& shape, uint8_t opcode) const {
    constexpr int kDistance = 20;
    std::vector<uint8_t> bytes(kDistance + 1, 1);
    bytes.front() = call;
    bytes.back() = opcode;
    aim(bytes, shape.targets.front(), moments_.front().fetched, kDistance);
    return attempt(0, {.bytes = bytes, .frames = 3, .fetches = 2}).step() == shape.length;
}

}  // namespace ringside::discovery
