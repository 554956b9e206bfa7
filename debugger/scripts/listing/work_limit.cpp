#include "scripts/listing/work_limit.h"

#include <fmt/format.h>

#include "ringside/error.h"

namespace ringside::scripts {
namespace {

constexpr uint64_t kTermsPerLine = 512;
constexpr uint64_t kTermsPerByte = 32;
constexpr uint64_t kTermsPerLetter = 128;
constexpr uint64_t kMostLines = 500'000;

uint64_t phrase_terms(const Phrase& phrase, uint64_t terms_per_operand) {
    uint64_t terms = 0;
    for (const Phrase::Part& part : phrase.parts) {
        terms +=
            1 + part.text.size() + part.value.term_count() + (part.operand ? terms_per_operand : 0);
    }
    return terms;
}

uint64_t opcode_terms(const Profile& profile, const Opcode& opcode) {
    const uint64_t odds =
        opcode.is_random() ? opcode.pick.term_count() * profile.randomness.range : 0;
    uint64_t terms = odds + opcode.frames.term_count() + opcode.time.term_count();
    terms += phrase_terms(opcode.says, odds) + opcode.returns_after.term_count() +
             opcode.counts.term_count();
    for (const Operand& operand : opcode.operands) terms += operand.count_rule.term_count();
    for (const Phrase& condition : opcode.conditions) terms += phrase_terms(condition, odds);
    for (const Expression& read : opcode.reads) terms += read.term_count();
    for (const WriteRule& rule : opcode.writes) {
        terms +=
            kTermsPerByte + rule.to.term_count() + rule.from.term_count() + rule.count.term_count();
    }
    return terms;
}

}  // namespace

WorkLimit::WorkLimit(const Profile& profile) : profile_(profile) {
    for (const Tier& tier : profile.tiers) {
        std::vector<uint64_t>& terms = by_opcode_.emplace_back();
        for (const Opcode& opcode : tier.opcodes) terms.push_back(opcode_terms(profile, opcode));
    }
}

void WorkLimit::add_scene(const Scene& scene) {
    for (const Expression& value : scene.values) {
        add(value.term_count() + profile_.scene_bank.term_count());
    }
}

void WorkLimit::add_instruction(const Instruction& instruction) {
    const Tier& tier = profile_.tiers[instruction.tier];
    const uint64_t values = instruction.values.size();
    add(kTermsPerLine + tier.opcodes.size() + tier.stops.size() + instruction.bytes.size() +
        (values + 1) * (values + tier.bank.term_count() + profile_.scene_bank.term_count()));
    if (!instruction.opcode) return;
    add(by_opcode_[instruction.tier][instruction.opcode - tier.opcodes.data()]);
    if (instruction.opcode->is_letters()) add(instruction.bytes.size() * tier.opcodes.size());
    for (const Value& value : instruction.values) {
        if (instruction.opcode->operands[value.operand].type->alphabet) {
            add(kTermsPerLetter * value.text.size());
        }
    }
    add(values * instruction.opcode->target_bank.term_count());
}

void WorkLimit::add_bytes(uint64_t count) { add(kTermsPerByte * count); }

void WorkLimit::add(uint64_t terms) {
    total_ += terms;
    if (total_ <= kMostLines * kTermsPerLine) return;
    throw Error(
        fmt::format("the profile {} leads to too many lines: the limit is the work of "
                    "{} plain ones; check its tables and roots",
                    profile_.name, kMostLines));
}

}  // namespace ringside::scripts
