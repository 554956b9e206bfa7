// A line as the assembler reads it.
#include <fmt/format.h>

#include <algorithm>

#include "scripts/listing/contents.h"
#include "scripts/profile/alphabet.h"

namespace ringside::scripts {
namespace {

class Speller {
public:
    Speller(const ListingContents& contents, const SceneScope& scope, const Line& line)
        : contents_(contents), profile_(*contents.profile), scope_(scope), line_(line) {}

    std::vector<Token> spell() {
        if (line_.is_data) {
            spell_data();
        } else if (line_.opcode) {
            spell_instruction();
        } else {
            tokens_.push_back({Token::Kind::Mnemonic, line_.name()});
        }
        return std::move(tokens_);
    }

private:
    void spell_data() {
        const Field* field =
            line_.writes.empty() ? nullptr : profile_.field_at(line_.writes[0].address);
        const bool is_word =
            line_.bytes.size() == 2 && (line_.writes.empty() || (field && field->type->size == 2));
        const size_t size = is_word ? 2 : 1;
        tokens_.push_back({Token::Kind::Mnemonic, is_word ? ".word" : ".byte"});
        for (size_t i = 0; i < line_.bytes.size(); i += size) {
            const int number = line_.bytes[i] | (is_word ? line_.bytes[i + 1] << 8 : 0);
            add(pointer_token(i, size, number)
                    .value_or(
                        Token{Token::Kind::Number, fmt::format("${:0{}X}", number, 2 * size)}));
        }
    }

    void spell_instruction() {
        const Opcode& opcode = *line_.opcode;
        tokens_.push_back({Token::Kind::Mnemonic, opcode.mnemonic});
        int options = 0;
        int targets = 0;
        for (const Value& value : line_.values) {
            const Operand& operand = opcode.operands[value.operand];
            Token token = value_token(operand, value);
            if (opcode.options == value.operand) {
                token.pick = options++;
            } else if (opcode.pick && !opcode.options && operand.type->is_target()) {
                token.pick = ++targets;
            }
            add(std::move(token));
        }
        if (line_.is_chained) tokens_.push_back({Token::Kind::Punctuation, " +"});
    }

    Token value_token(const Operand& operand, const Value& value) const {
        const ValueType& type = *operand.type;
        if (type.kind == ValueType::Kind::Text) {
            return {Token::Kind::Text,
                    Alphabet::or_ascii(type.alphabet.get()).to_assemble(value.text)};
        }
        if (type.is_target()) {
            const Position target = scope_.target_of(line_, value);
            if (auto label = label_token(target, Pointer::Part::Whole, value.number)) return *label;
        }
        if (operand.bits == 0) {
            if (auto pointer = pointer_token(value.offset, type.size, value.number))
                return *pointer;
        }
        if (type.kind == ValueType::Kind::Address && profile_.field_at(value.number)) {
            return {Token::Kind::Name, profile_.address_text(value.number)};
        }
        const bool is_named = type.names.contains(value.number);
        return {is_named ? Token::Kind::Name : Token::Kind::Number, type.text(value.number)};
    }

    // A pointer among plain numbers is a label, or its `<` low and `>` high bytes.
    std::optional<Token> pointer_token(size_t offset, size_t size, int64_t number) const {
        using Part = Pointer::Part;
        for (const Pointer& it : line_.pointers) {
            if (it.offset == offset) {
                return label_token(it.to, size == 1 && it.part == Part::Whole ? Part::Low : it.part,
                                   number);
            }
            if (it.offset + 1 == offset && size == 1) return label_token(it.to, Part::High, number);
        }
        return std::nullopt;
    }

    // Only a label that assembles to the same number will do.
    std::optional<Token> label_token(Position target, Pointer::Part part, int64_t number) const {
        const Line* line = contents_.find(target);
        if (!line || line->label.empty()) return std::nullopt;
        const uint32_t address = profile_.layout.address(target);
        const bool is_low = part == Pointer::Part::Low;
        const bool is_high = part == Pointer::Part::High;
        if (number != (is_low ? address & 0xFF : is_high ? address >> 8 : address))
            return std::nullopt;
        const char* prefix = is_low ? "<" : is_high ? ">" : "";
        return Token{.kind = Token::Kind::Label, .text = prefix + line->label, .target = target};
    }

    void add(Token token) {
        tokens_.push_back({Token::Kind::Punctuation, tokens_.size() == 1 ? " " : ", "});
        tokens_.push_back(std::move(token));
    }

    const ListingContents& contents_;
    const Profile& profile_;
    const SceneScope& scope_;
    const Line& line_;
    std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> spell(const ListingContents& contents, const SceneScope& scope,
                         const Line& line) {
    return Speller(contents, scope, line).spell();
}

}  // namespace ringside::scripts
