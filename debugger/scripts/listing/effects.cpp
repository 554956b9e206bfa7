// What one instruction does, as far as the profile declares it: where it leads, and what it
// writes and tests.
#include <algorithm>

#include "scripts/listing/contents.h"

namespace ringside::scripts {
namespace {

constexpr int64_t kLongestWrite = 0x2000;

class EffectFinder {
public:
    EffectFinder(const ListingContents& contents, const SceneScope& scope,
                 const Instruction& instruction)
        : contents_(contents),
          profile_(*contents.profile),
          scope_(scope),
          instruction_(instruction),
          opcode_(*instruction.opcode),
          bank_(scope.bank_of(instruction.tier, instruction.position)),
          memory_(scope.view(bank_)),
          variables_(variables_of(profile_, instruction, scope.variables())),
          counts_(pick_counts(profile_, instruction)) {}

    void describe(Line& line) const {
        if (opcode_.frames) line.frames = evaluate(opcode_.frames);
        if (opcode_.time) line.time = evaluate(opcode_.time);
        for (const Expression& read : opcode_.reads) line.reads.push_back(evaluate(read));
        for (const WriteRule& rule : opcode_.writes) {
            line.writes.push_back(declared_write(rule));
            if (!rule.operand) continue;
            for (Pointer pointer : pointers_in(profile_, scope_, bank_, line.writes.back())) {
                pointer.offset += operand_bytes(*rule.operand).first;
                line.pointers.push_back(pointer);
            }
        }
    }

    std::vector<Successor> successors(std::optional<Position> mark) {
        follow_operands();
        if (opcode_.implied_target != Opcode::Implied::None) {
            add_target(implied_target(mark), instruction_.base, std::nullopt);
        }
        for (const WriteRule& rule : opcode_.writes) {
            for (const Pointer& it : pointers_in(profile_, scope_, bank_, declared_write(rule))) {
                found_.push_back({{Edge::Kind::Install, it.tier, it.to}, it.to});
            }
        }
        const std::vector<Position>& stops = profile_.tiers[instruction_.tier].stops;
        const Flow flow = opcode_.flow;
        if ((flow == Flow::Next || flow == Flow::Branch || flow == Flow::Call) &&
            std::count(stops.begin(), stops.end(), instruction_.position) == 0) {
            Edge next{Edge::Kind::Next, instruction_.tier, instruction_.end()};
            if (flow == Flow::Branch && !opcode_.options) next.chance = chance(0);
            found_.push_back({next, instruction_.base, opcode_.next_set});
        }
        return std::move(found_);
    }

private:
    int64_t evaluate(const Expression& expression) const {
        return expression.evaluate({.memory = &memory_, .variables = variables_});
    }

    std::optional<double> chance(size_t pick) const {
        if (pick >= counts_.size()) return std::nullopt;
        return static_cast<double>(counts_[pick]) / profile_.randomness.range;
    }

    // Where the operand's bytes start in the instruction, and how many there are.
    std::pair<size_t, size_t> operand_bytes(size_t operand) const {
        std::pair<size_t, size_t> range;
        for (const Value& value : instruction_.values) {
            if (value.operand != operand) continue;
            if (range.second == 0) range.first = value.offset;
            range.second += opcode_.operands[operand].type->size;
        }
        return range;
    }

    DeclaredWrite declared_write(const WriteRule& rule) const {
        DeclaredWrite write{.address = static_cast<uint32_t>(evaluate(rule.to))};
        write.size = rule.count ? std::clamp<int64_t>(evaluate(rule.count), 0, kLongestWrite) : 1;
        if (rule.operand && opcode_.operands[*rule.operand].bits != 0) {
            write.bytes.push_back(variables_[profile_.first_operand_slot() + *rule.operand]);
            write.size = 1;
        } else if (rule.operand) {
            const auto [offset, size] = operand_bytes(*rule.operand);
            write.source = instruction_.position + offset;
            write.size = size;
        } else if (rule.from) {
            write.source = memory_.position(evaluate(rule.from));
        }
        for (size_t i = 0; write.source && i < write.size; ++i) {
            const auto byte = memory_.read(*write.source + i);
            if (!byte) return {write.address, write.size};
            write.bytes.push_back(*byte);
        }
        return write;
    }

    void follow_operands() {
        size_t option = 0;
        Position base = instruction_.base;
        const std::vector<Value>& values = instruction_.values;
        for (auto value = values.begin(); value != values.end(); ++value) {
            const ValueType& type = *opcode_.operands[value->operand].type;
            const auto odds = opcode_.options == value->operand ? chance(option++) : std::nullopt;
            if (type.tier) {
                add_start(type, *value, odds);
            } else if (type.is_target()) {
                const Position to = scope_.target_of(instruction_, *value);
                // An address followed by an index names one place.
                const bool is_new_base = type.kind == ValueType::Kind::Label &&
                                         value + 1 != values.end() && is_index(value[1]);
                if (is_new_base || starts_script(type)) base = to;
                if (!is_new_base) add_target(to, base, odds);
            }
        }
    }

    void add_target(Position to, Position base, std::optional<double> odds) {
        Edge edge{branch_kind(), instruction_.tier, to};
        if (targets_ < opcode_.conditions.size()) {
            edge.condition = fill_in(opcode_.conditions[targets_], contents_, scope_, instruction_);
        }
        ++targets_;
        edge.chance = opcode_.options ? odds : chance(targets_);
        found_.push_back({edge, base, opcode_.target_set});
    }

    Position implied_target(std::optional<Position> mark) const {
        if (opcode_.implied_target == Opcode::Implied::Start) return instruction_.base;
        if (opcode_.implied_target == Opcode::Implied::Mark)
            return mark.value_or(instruction_.base);
        return decode(profile_, instruction_.tier, instruction_.end(), instruction_.base, memory_,
                      opcode_.next_set)
            .end();
    }

    bool is_index(const Value& value) const {
        return opcode_.operands[value.operand].type->kind == ValueType::Kind::Index;
    }

    bool starts_script(const ValueType& type) const {
        if (opcode_.returns_after) return false;  // it borrows some lines of another script
        if (!profile_.tiers[instruction_.tier].base) return opcode_.flow == Flow::Call;
        return type.kind == ValueType::Kind::Label;
    }

    Edge::Kind branch_kind() const {
        if (opcode_.flow == Flow::Call) return Edge::Kind::Call;
        return opcode_.flow == Flow::Jump ? Edge::Kind::Jump : Edge::Kind::Branch;
    }

    void add_start(const ValueType& type, const Value& value, std::optional<double> odds) {
        Edge edge{.kind = Edge::Kind::Start, .tier = *type.tier, .chance = odds};
        if (type.is_target()) {
            edge.to = scope_.target_of(instruction_, value);
        } else {
            const auto start =
                contents_.starts_by_id.find({scope_.scene(), edge.tier, value.number});
            if (start == contents_.starts_by_id.end()) return;
            edge.to = start->second;
        }
        for (Successor& other : found_) {
            if (other.edge.kind != edge.kind || other.edge.to != edge.to) continue;
            if (odds) other.edge.chance = other.edge.chance.value_or(0) + *odds;
            return;
        }
        found_.push_back({edge, edge.to});
    }

    const ListingContents& contents_;
    const Profile& profile_;
    const SceneScope& scope_;
    const Instruction& instruction_;
    const Opcode& opcode_;
    uint32_t bank_;
    BankView memory_;
    std::vector<int64_t> variables_;
    std::vector<uint32_t> counts_;
    std::vector<Successor> found_;
    size_t targets_ = 0;
};

}  // namespace

std::vector<Successor> find_successors(const ListingContents& contents, const SceneScope& scope,
                                       const Instruction& instruction,
                                       std::optional<Position> mark) {
    if (!instruction.opcode) return {};
    return EffectFinder(contents, scope, instruction).successors(mark);
}

std::optional<Position> mark_of(const SceneScope& scope, const Instruction& instruction) {
    if (!instruction.opcode || !instruction.opcode->marks) return std::nullopt;
    for (const Value& value : instruction.values) {
        const bool is_target = instruction.opcode->operands[value.operand].type->is_target();
        if (is_target) return scope.target_of(instruction, value);
    }
    return instruction.end();
}

void add_effects(const ListingContents& contents, const SceneScope& scope, Line& line) {
    if (line.opcode) EffectFinder(contents, scope, line).describe(line);
}

int64_t stored_value(const ValueType& type, std::span<const uint8_t> bytes) {
    const int size = std::min(type.size, 4);
    uint64_t stored = 0;
    for (int i = 0; i < size; ++i) stored = stored << 8 | bytes[type.big_endian ? i : size - 1 - i];
    return type.value(stored, 8 * size);
}

std::vector<Pointer> pointers_in(const Profile& profile, const SceneScope& scope, uint32_t bank,
                                 const DeclaredWrite& write) {
    std::vector<Pointer> pointers;
    for (size_t offset = 0; offset < write.bytes.size(); ++offset) {
        const Field* field = profile.field_at(write.address + offset);
        if (!field || field->type->kind != ValueType::Kind::Label || !field->type->tier) continue;
        const ValueType& type = *field->type;
        if ((write.address + offset - *field->address) % type.size != 0) continue;
        if (offset + type.size > write.bytes.size()) continue;
        const BankView memory = scope.view(scope.tier_bank(*type.tier, bank));
        const int64_t address = stored_value(type, std::span(write.bytes).subspan(offset));
        if (address == 0 || !memory.read(address)) continue;
        pointers.push_back({offset, *type.tier, memory.position(address)});
    }
    return pointers;
}

}  // namespace ringside::scripts
