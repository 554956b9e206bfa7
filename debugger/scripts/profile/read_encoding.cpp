// An opcode's bytes: its `code`, `range`, `operands` and `length`.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>

#include "scripts/profile/bits.h"
#include "scripts/profile/sections.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

class EncodingReader {
public:
    EncodingReader(const Section& table, const Profile& profile, Names& names, Opcode& opcode)
        : table_(table), profile_(profile), names_(names), opcode_(opcode) {}

    void read() {
        read_pattern(table_["code"]);
        for (const Section& operand : table_.tables("operands")) read_operand(operand);
        if (const Section length = table_["length"]) pad_to(length);
        for (const auto& [letter, bits] : letters_) {
            table_["code"].fail(fmt::format("no operand takes the bits '{}'", letter));
        }
        if (opcode_.is_letters() && (opcode_.code_size > 1 || opcode_.operands.size() > 1)) {
            table_["code"].fail("letters are one byte each, and have no other operand");
        }
    }

private:
    static constexpr size_t kMaxOperands = 64;
    static constexpr int64_t kLongestList = 4096;
    static constexpr std::string_view kUntil = "until ";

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
        if (const Section plus = table_["code_plus"]) {
            if (!letters_.empty()) plus.fail("it is only for a code with no letters");
            opcode_.pattern += plus.number(0, opcode_.mask - opcode_.pattern);
        }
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

    // "name: type", "name: type @n", or a list: "name: type[8]".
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
        const bool is_text = operand.type->kind == ValueType::Kind::Text;
        if (operand.terminator &&
            (is_text || !operand.type->stored(*operand.terminator, 8 * operand.type->size))) {
            entry.fail("the terminator must be a number of the list's type");
        }
        if (operand.bits != 0 && (operand.is_list || (is_text && !opcode_.operands.empty()))) {
            entry.fail("only a single number can be packed into the opcode");
        }
        add_operand(entry, std::move(operand));
    }

    // "8]", "n]", "u8]", "until $FF]" or an expression and its "]".
    void read_count(const Section& entry, std::string_view list, Operand& operand) {
        if (!list.ends_with(']')) entry.fail("expected ']'");
        const std::string_view count = trim(list.substr(0, list.size() - 1));
        operand.is_list = true;
        if (const auto number = parse_number(count)) {
            if (*number < 1 || *number > kLongestList) entry.fail("a list has 1 to 4096 values");
            operand.count = *number;
        } else if (TypePointer prefix = find_type(profile_, count)) {
            if (prefix->kind != ValueType::Kind::Number) entry.fail("a count must be a number");
            operand.count_prefix = std::move(prefix);
        } else if (count.size() == 1 &&
                   (letters_.contains(lower_case(count)[0]) || !names_.find(count))) {
            operand.count_bits = take_bits(entry, count);
        } else if (lower_case(count).starts_with(kUntil)) {
            operand.terminator = compile(entry, count.substr(kUntil.size())).constant_value();
            if (!operand.terminator) entry.fail("expected a fixed number after until");
        } else {
            operand.count_rule = compile(entry, count);
        }
    }

    Expression compile(const Section& entry, std::string_view text) const {
        try {
            return {text, names_};
        } catch (const ExpressionError& error) {
            entry.fail(error.reason);
        }
    }

    void add_operand(const Section& entry, Operand operand) {
        std::vector<Operand>& operands = opcode_.operands;
        if (operands.size() == kMaxOperands) entry.fail("there may be 64 at most");
        if (operand.has_variable_count() &&
            std::ranges::any_of(operands, &Operand::has_variable_count)) {
            entry.fail("only one list may vary in length");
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
        if (length.is_text() && !length.is_number()) {
            rest.count_rule =
                compile(length, fmt::format("({}) - {}", length.expression(names_).text(), size));
            return add_operand(length, std::move(rest));
        }
        rest.count = length.number(size, size + kLongestList) - size;
        if (rest.count > 0) add_operand(length, std::move(rest));
    }

    const Section& table_;
    const Profile& profile_;
    Names& names_;
    Opcode& opcode_;
    std::map<char, uint64_t> letters_;  // the bits of each letter that no operand has taken yet
};

}  // namespace

void read_encoding(const Section& table, const Profile& profile, Names& names, Opcode& opcode) {
    EncodingReader(table, profile, names, opcode).read();
}

}  // namespace ringside::scripts
