// [[tier.op]]: an opcode's name, flow, effects and English.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "scripts/profile/overlap.h"
#include "scripts/profile/sections.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

class OpcodeReader {
public:
    OpcodeReader(const Section& table, const Profile& profile, const Tier& tier, const Names& outer)
        : table_(table), profile_(profile), tier_(tier), names_(&outer) {}

    Opcode read() {
        opcode_.line = table_.line();
        opcode_.mnemonic = table_["name"].name();
        opcode_.name = opcode_.mnemonic.substr(0, opcode_.mnemonic.find('.'));
        opcode_.notes = read_name_notes(table_);
        read_encoding(table_, profile_, names_, opcode_);
        read_targets();
        read_flow();
        read_effects();
        if (!find_operand("elapsed")) names_.define("elapsed", Expression::variable(kElapsedSlot));
        if (const Section says = table_["says"]) opcode_.says = read_phrase(says);
        return std::move(opcode_);
    }

private:
    std::optional<size_t> find_operand(std::string_view name) const {
        for (size_t i = 0; i < opcode_.operands.size(); ++i) {
            if (equal_ignoring_case(opcode_.operands[i].name, name)) return i;
        }
        return std::nullopt;
    }

    size_t named_operand(const Section& name) const {
        const auto found = find_operand(name.text());
        if (!found) name.fail(fmt::format("there is no operand {}", in_quotes(name.text())));
        return *found;
    }

    void read_targets() {
        if (const Section to = table_["to"]) {
            opcode_.implied_target =
                static_cast<Opcode::Implied>(1 + to.one_of({"skip", "mark", "start"}));
        }
        opcode_.marks = table_["marks"].flag_or(false);
        opcode_.target_bank = table_["target_bank"].expression(names_);
        opcode_.set = read_set_or(table_["set"], tier_, 0);
        opcode_.next_set = read_set_or(table_["next_set"], tier_, opcode_.set);
        opcode_.target_set = read_set_or(table_["target_set"], tier_, opcode_.set);
    }

    void read_flow() {
        const bool has_target =
            opcode_.implied_target != Opcode::Implied::None ||
            std::any_of(opcode_.operands.begin(), opcode_.operands.end(),
                        [](const Operand& it) { return it.type->is_target() && !it.type->tier; });
        opcode_.flow = has_target && !opcode_.marks ? Flow::Branch : Flow::Next;
        if (const Section flow = table_["flow"]) {
            opcode_.flow =
                static_cast<Flow>(flow.one_of({"next", "branch", "jump", "call", "return", "end"}));
        }
        opcode_.counts = table_["counts"].is_flag()
                             ? Expression::constant(table_["counts"].flag_or(false))
                             : table_["counts"].expression(names_);
        opcode_.returns_after = table_["returns_after"].expression(names_);
        if (opcode_.returns_after && opcode_.flow != Flow::Call) {
            table_["returns_after"].fail("it needs flow = \"call\"");
        }
        if (const Section block = table_["block"]) {
            opcode_.block =
                static_cast<Opcode::Block>(block.one_of({"none", "begin", "end", "middle"}));
        }
        if (const Section name = table_["script"]) opcode_.script_name = named_operand(name);
        opcode_.chains = table_["chains"].flag_or(false);
        if (opcode_.chains && opcode_.is_letters())
            table_["chains"].fail("letters cannot be chained");
        opcode_.is_traced = table_["traced"].flag_or(true);
        opcode_.repeats = table_["repeats"].flag_or(false);
        opcode_.interrupts = table_["interrupts"].flag_or(false);
        opcode_.pick = table_["pick"].expression(names_);
        if (const Section options = table_["options"]) opcode_.options = named_operand(options);
        for (const Section& condition : table_.tables("if")) {
            opcode_.conditions.push_back(read_phrase(condition));
        }
    }

    void read_effects() {
        opcode_.frames = table_["frames"].expression(names_);
        opcode_.time = table_["time"].expression(names_);
        for (const Section& read : table_.tables("reads")) {
            opcode_.reads.push_back(read.expression(names_));
        }
        for (const Section& write : table_.tables("writes")) {
            WriteRule rule;
            rule.to = write["to"].required().expression(names_);
            if (const Section value = write["value"]) rule.operand = named_operand(value);
            rule.from = write["from"].expression(names_);
            rule.count = write["count"].expression(names_);
            opcode_.writes.push_back(std::move(rule));
        }
    }

    // A hole is {operand}, {expression}, {expression as type} or {expression as address operand}.
    Phrase read_phrase(const Section& entry) const {
        const std::string text = entry.text();
        Phrase phrase;
        for (size_t at = 0; at < text.size();) {
            const size_t open = std::min(text.find('{', at), text.size());
            Phrase::Part& part = phrase.parts.emplace_back();
            part.text = printable(text.substr(at, open - at));
            at = open + 1;
            if (open == text.size()) break;
            for (int depth = 1; depth > 0; ++at) {
                if (at == text.size()) entry.fail("expected '}'", at + 1);
                depth += (text[at] == '{') - (text[at] == '}');
            }
            read_hole(entry, std::string_view(text).substr(open + 1, at - open - 2), open + 2,
                      part);
        }
        return phrase;
    }

    void read_hole(const Section& entry, std::string_view hole, size_t column,
                   Phrase::Part& part) const {
        part.operand = find_operand(hole);
        if (part.operand) return;
        const size_t as = hole.rfind(" as ");
        const std::string_view type = as == hole.npos ? "u8" : trim(hole.substr(as + 4));
        part.type = find_type(profile_, type);
        const auto address = part.type ? std::nullopt : find_operand(type);
        if (address && opcode_.operands[*address].type->kind == ValueType::Kind::Address) {
            const auto own = find_operand(trim(hole.substr(0, as)));
            part.type = own ? opcode_.operands[*own].type : find_type(profile_, "u8");
            part.typed_by = address;
        }
        if (!part.type) entry.fail("unknown type", column + as + 4);
        try {
            part.value = Expression(hole.substr(0, as), names_);
        } catch (const ExpressionError& error) {
            entry.fail(error.reason, column + error.offset);
        }
    }

    const Section& table_;
    const Profile& profile_;
    const Tier& tier_;
    Names names_;
    Opcode opcode_;
};

}  // namespace

void read_opcodes(const Section& tier_table, const Profile& profile, Tier& tier) {
    constexpr size_t kMaxOpcodes = 4096;
    const Names names = names_with_variables(profile);
    std::set<std::string> mnemonics;
    for (const Section& table : tier_table.tables("op")) {
        if (tier.opcodes.size() == kMaxOpcodes) table.fail("a tier may have 4096 at most");
        table.attempt([&] {
            Opcode opcode = OpcodeReader(table, profile, tier, names).read();
            if (!applies(table)) return;
            for (const std::string& alias : opcode.notes.aliases) {
                if (mnemonics.insert(lower_case(alias)).second) continue;
                table["aliases"].fail("another opcode has the name " + alias);
            }
            if (!mnemonics.insert(lower_case(opcode.mnemonic)).second) {
                table["name"].fail(fmt::format(
                    "another opcode has it; tell them apart as in {}.short", opcode.name));
            }
            for (const Opcode& other : tier.opcodes) {
                if (!is_ambiguous(opcode, other)) continue;
                table["code"].fail(other.line == 0 ? "it overlaps " + other.mnemonic
                                                   : fmt::format("it overlaps {} on line {}",
                                                                 other.mnemonic, other.line));
            }
            tier.opcodes.push_back(std::move(opcode));
        });
    }
    std::stable_sort(tier.opcodes.begin(), tier.opcodes.end(),
                     [](const Opcode& a, const Opcode& b) { return breadth(a) < breadth(b); });
}

}  // namespace ringside::scripts
