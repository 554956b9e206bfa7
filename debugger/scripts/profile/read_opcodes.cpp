// [[tier.op]]: an opcode's bit pattern, operands, flow, effects and English.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <set>

#include "scripts/profile/bits.h"
#include "scripts/profile/overlap.h"
#include "scripts/profile/sections.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

class OpcodeReader {
public:
    OpcodeReader(const Section& table, const Profile& profile, const Names& outer)
        : table_(table), profile_(profile), names_(&outer) {}

    Opcode read() {
        opcode_.line = table_.line();
        opcode_.mnemonic = table_["name"].name();
        opcode_.name = opcode_.mnemonic.substr(0, opcode_.mnemonic.find('.'));
        read_pattern(table_["code"]);
        for (const Section& operand : table_.tables("operands")) read_operand(operand);
        if (const Section length = table_["length"]) pad_to(length);
        for (const auto& [letter, bits] : letters_) {
            table_["code"].fail(fmt::format("no operand takes the bits '{}'", letter));
        }
        read_flow();
        read_effects();
        if (!find_operand("elapsed")) names_.define("elapsed", Expression::variable(kElapsedSlot));
        if (const Section says = table_["says"]) opcode_.says = read_phrase(says);
        return std::move(opcode_);
    }

private:
    static constexpr size_t kMaxOperands = 64;
    static constexpr int64_t kLongestList = 4096;

    // "F2", "1n", "FE 03" or "%101nnnnn": letters stand for bits that carry an operand.
    void read_pattern(const Section& code) {
        const std::string text = lower_case(code.text());
        opcode_.code_size = 0;
        for (std::string_view byte : split(text, ' ')) {
            if (byte.empty()) continue;
            const bool is_binary = byte.starts_with('%');
            if (is_binary || byte.starts_with('$')) byte.remove_prefix(1);
            if (byte.size() == 4 && byte.starts_with("0x")) byte.remove_prefix(2);
            if (byte.size() != (is_binary ? 8 : 2)) {
                code.fail("expected bytes such as F2, 1n or %101nnnnn, with spaces between them");
            }
            if (++opcode_.code_size > Opcode::kMaxCodeSize)
                code.fail("it may have 4 bytes at most");
            for (const char symbol : byte) add_symbol(code, symbol, is_binary ? 1 : 4);
        }
        if (opcode_.code_size == 0) code.fail("expected at least one byte");
        opcode_.highest = low_bits(8 * opcode_.code_size - std::popcount(opcode_.mask));
        const std::vector<Section> range = table_.tables("range");
        if (range.empty()) return;
        if (range.size() != 2) table_["range"].fail("expected [lowest, highest]");
        opcode_.lowest = range[0].number(0, opcode_.highest);
        opcode_.highest = range[1].number(opcode_.lowest, opcode_.highest);
    }

    void add_symbol(const Section& code, char symbol, int width) {
        opcode_.mask <<= width;
        opcode_.pattern <<= width;
        for (auto& [letter, bits] : letters_) bits <<= width;
        const auto digit = parse_hex({&symbol, 1});
        if (digit && *digit < 1 << width) {
            opcode_.mask |= low_bits(width);
            opcode_.pattern |= *digit;
        } else if (std::isalpha(static_cast<uint8_t>(symbol))) {
            letters_[symbol] |= low_bits(width);
        } else {
            code.fail("expected digits, or letters for the bits of operands");
        }
    }

    uint64_t take_bits(const Section& entry, std::string_view letter) {
        auto taken = letters_.extract(letter.size() == 1 ? lower_case(letter)[0] : ' ');
        if (!taken) entry.fail(fmt::format("the code has no unused bits {}", in_quotes(letter)));
        return taken.mapped();
    }

    // "name: type", "name: type @n", or a list: "name: type[8]", "[n]" or "[u8]".
    void read_operand(const Section& entry) {
        const std::string text = entry.text();
        std::string_view rest = text;
        Operand operand;
        operand.name = trim(take_until(rest, ':'));
        if (!is_name(operand.name) || rest.empty()) entry.fail("expected \"name: type\"");
        std::string_view list = trim(take_until(rest, '@'));
        const std::string_view type = trim(take_until(list, '['));
        operand.type = find_type(profile_, type);
        if (!operand.type) entry.fail(fmt::format("unknown type {}", in_quotes(type)));
        if (!rest.empty()) operand.bits = take_bits(entry, trim(rest));
        if (!list.empty()) read_count(entry, list, operand);
        if (operand.bits != 0 && (operand.is_list || operand.type->kind == ValueType::Kind::Text)) {
            entry.fail("only a single number can be packed into the opcode");
        }
        add_operand(entry, std::move(operand));
    }

    void read_count(const Section& entry, std::string_view list, Operand& operand) {
        if (!list.ends_with(']')) entry.fail("expected ']'");
        const std::string_view count = trim(take_until(list, ']'));
        operand.is_list = true;
        if (const auto number = parse_number(count)) {
            if (*number < 1 || *number > kLongestList) entry.fail("a list has 1 to 4096 values");
            operand.count = *number;
        } else if (TypePointer prefix = find_type(profile_, count)) {
            if (prefix->kind != ValueType::Kind::Number) entry.fail("a count must be a number");
            operand.count_prefix = std::move(prefix);
        } else {
            operand.count_bits = take_bits(entry, count);
        }
    }

    void add_operand(const Section& entry, Operand operand) {
        std::vector<Operand>& operands = opcode_.operands;
        if (operands.size() == kMaxOperands) entry.fail("there may be 64 at most");
        if (!operands.empty() && operands.back().has_variable_count()) {
            entry.fail("a list whose length varies must be the last operand");
        }
        names_.define(operand.name,
                      Expression::variable(profile_.first_operand_slot() + operands.size()));
        operands.push_back(std::move(operand));
    }

    // An opcode known only by its length shows the rest of its bytes as they are.
    void pad_to(const Section& length) {
        auto size = static_cast<int64_t>(opcode_.code_size);
        for (const Operand& operand : opcode_.operands) {
            if (operand.has_variable_count() || operand.type->size == 0) {
                length.fail("the length of this opcode varies");
            }
            if (operand.bits == 0) size += operand.count * operand.type->size;
        }
        Operand rest;
        rest.name = "bytes";
        rest.type = find_type(profile_, "hex8");
        rest.is_list = true;
        rest.count = length.number(size, size + kLongestList) - size;
        if (rest.count > 0) add_operand(length, std::move(rest));
    }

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

    void read_flow() {
        const bool has_target =
            std::any_of(opcode_.operands.begin(), opcode_.operands.end(),
                        [](const Operand& it) { return it.type->is_target() && !it.type->tier; });
        opcode_.flow = has_target ? Flow::Branch : Flow::Next;
        if (const Section flow = table_["flow"]) {
            opcode_.flow =
                static_cast<Flow>(flow.one_of({"next", "branch", "jump", "call", "return", "end"}));
        }
        if (const Section block = table_["block"]) {
            opcode_.block =
                static_cast<Opcode::Block>(block.one_of({"none", "begin", "end", "middle"}));
        }
        if (const Section name = table_["script"]) opcode_.script_name = named_operand(name);
        opcode_.chains = table_["chains"].flag_or(false);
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

    // A hole is {operand}, {expression} or {expression as type}.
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
        part.type = find_type(profile_, as == hole.npos ? "u8" : trim(hole.substr(as + 4)));
        if (!part.type) entry.fail("unknown type", column + as + 4);
        try {
            part.value = Expression(hole.substr(0, as), names_);
        } catch (const ExpressionError& error) {
            entry.fail(error.reason, column + error.offset);
        }
    }

    const Section& table_;
    const Profile& profile_;
    Names names_;
    Opcode opcode_;
    std::map<char, uint64_t> letters_;  // the bits of each letter that no operand has taken yet
};

}  // namespace

void read_opcodes(const Section& tier_table, const Profile& profile, Tier& tier) {
    constexpr size_t kMaxOpcodes = 4096;
    const Names names = names_with_variables(profile);
    std::set<std::string> mnemonics;
    for (const Section& table : tier_table.tables("op")) {
        if (tier.opcodes.size() == kMaxOpcodes) table.fail("a tier may have 4096 at most");
        table.attempt([&] {
            Opcode opcode = OpcodeReader(table, profile, names).read();
            if (!mnemonics.insert(lower_case(opcode.mnemonic)).second) {
                table["name"].fail(fmt::format(
                    "another opcode has it; tell them apart as in {}.short", opcode.name));
            }
            for (const Opcode& other : tier.opcodes) {
                if (!is_ambiguous(opcode, other)) continue;
                table["code"].fail(
                    fmt::format("it overlaps {} on line {}", other.mnemonic, other.line));
            }
            tier.opcodes.push_back(std::move(opcode));
        });
    }
    std::stable_sort(tier.opcodes.begin(), tier.opcodes.end(),
                     [](const Opcode& a, const Opcode& b) { return breadth(a) < breadth(b); });
}

}  // namespace ringside::scripts
