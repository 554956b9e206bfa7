#include "window/scripts/line_layout.h"

#include <algorithm>
#include <utility>

#include "debugger/text.h"

namespace ringside::window {
namespace {

// "hook" says more than "$16".
std::string operand_text(const scripts::Listing& listing, const scripts::Line& line, size_t index,
                         const scripts::Token& token) {
    if (token.kind != scripts::Token::Kind::Number || !line.opcode || line.is_data)
        return token.text;
    const scripts::Value& value = line.values[index];
    const scripts::ValueType& type = *line.opcode->operands[value.operand].type;
    return type.kind == scripts::ValueType::Kind::Number ? listing.value_text(type, value.number)
                                                         : token.text;
}

}  // namespace

LineLayout lay_out_line(const scripts::Listing& listing, const scripts::Line& line, int columns) {
    const int indent = std::min(2 * line.depth, columns / 3);
    const int hanging_indent = indent + 2;
    LineLayout layout{.pieces = {}, .end_column = indent};
    size_t operands = 0;
    for (const scripts::Token& token : line.tokens) {
        const bool is_operand = token.kind != scripts::Token::Kind::Punctuation &&
                                token.kind != scripts::Token::Kind::Mnemonic;
        std::string text = is_operand ? operand_text(listing, line, operands++, token) : token.text;
        const auto length = static_cast<int>(text.size());
        if (is_operand && layout.end_column > hanging_indent &&
            layout.end_column + length >= columns) {
            ++layout.rows;
            layout.end_column = hanging_indent;
        }
        layout.pieces.push_back({&token, std::move(text), layout.rows - 1, layout.end_column});
        layout.end_column += length;
    }
    return layout;
}

std::vector<std::string> wrap_words(std::string_view text, int columns) {
    std::vector<std::string> rows;
    while (!text.empty()) {
        std::string word(take_until(text, ' '));
        if (text.starts_with('(')) word.append(" ").append(take_until(text, ' '));
        if (rows.empty() || std::cmp_greater(rows.back().size() + 1 + word.size(), columns)) {
            rows.push_back(std::move(word));
        } else {
            rows.back() += ' ' + word;
        }
    }
    return rows;
}

}  // namespace ringside::window
