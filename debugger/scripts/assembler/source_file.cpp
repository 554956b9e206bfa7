#include "scripts/assembler/source_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "ringside/error.h"
#include "scripts/assembler/encoder.h"
#include "scripts/assembler/words.h"
#include "scripts/listing/source.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::scripts::assembly {
namespace {

// "anim id, frames"
std::string usage_of(const Opcode& opcode) {
    std::vector<std::string> names;
    for (const Operand& operand : opcode.operands) {
        if (operand.has_variable_count()) {
            names.push_back(operand.name + "...");
        } else {
            names.push_back(operand.is_list ? fmt::format("{}[{}]", operand.name, operand.count)
                                            : operand.name);
        }
    }
    return fmt::format("{}{}{}", opcode.mnemonic, names.empty() ? "" : " ", fmt::join(names, ", "));
}

class SourceParser {
public:
    explicit SourceParser(const Listing& game) : game_(game), profile_(game.profile()) {
        if (profile_.tiers.size() == 1) tier_ = 0;
    }

    SourceFile parse(std::string_view text) {
        Lines lines(text);
        while (const auto line = lines.next()) parse_line(without_comment(*line));
        return std::move(file_);
    }

private:
    void parse_line(std::string_view rest) {
        std::string_view word = take_word(rest);
        for (; rest.starts_with(':'); word = take_word(rest)) {
            section(word).labels.push_back({new_name(word), section(word).size});
            rest = stripped(rest.substr(1));
        }
        if (word.empty() && !rest.empty()) {
            throw Mistake(rest, "expected an instruction, a label or a directive such as .org");
        }
        if (rest.starts_with('=')) {
            file_.constants.push_back({new_name(word), stripped(rest.substr(1))});
        } else if (word.starts_with('.')) {
            parse_directive(word, split_arguments(rest));
        } else if (!word.empty()) {
            parse_instruction(word, rest);
        }
    }

    std::string_view new_name(std::string_view word) {
        if (!is_name(word)) throw Mistake(word, "expected a name that starts with a letter or '_'");
        if (!names_.insert(lower_case(word)).second) {
            throw Mistake(word, fmt::format("{} is defined twice", in_quotes(word)));
        }
        return word;
    }

    void parse_directive(std::string_view word, const std::vector<std::string_view>& arguments) {
        const std::string name = lower_case(word);
        const auto expect = [&](size_t fewest, size_t most, std::string_view usage) {
            if (arguments.size() >= fewest && arguments.size() <= most) return;
            throw Mistake(word, fmt::format("expected {} {}", name, usage));
        };
        if (name == ".byte" || name == ".word") {
            expect(1, std::numeric_limits<size_t>::max(), "value, ...");
            add_data(word, arguments, name == ".word" ? 2 : 1);
        } else if (name == ".org") {
            expect(1, 2, "bank:address, bytes replaced");
            start_section(word, arguments);
        } else if (name == ".base") {
            expect(1, 1, "label");
            section(word);
            base_ = arguments[0];
        } else if (name == ".tier") {
            expect(1, 1, "name");
            tier_ = blaming(arguments[0], [&] { return profile_.tier_index(arguments[0]); });
        } else if (name == ".free") {
            expect(2, 2, "bank:address, size");
            add_free_space(arguments[0], arguments[1]);
        } else if (name == ".format") {
            expect(1, 1, "number");
            if (count(arguments[0]) <= kSourceFormat) return;
            throw Mistake(arguments[0],
                          fmt::format("this release reads sources up to format {}; update Ringside",
                                      kSourceFormat));
        } else {
            throw Mistake(word, "expected .org, .tier, .base, .byte, .word, .free or .format");
        }
    }

    template <typename Action>
    static std::invoke_result_t<Action> blaming(std::string_view word, const Action& action) {
        try {
            return action();
        } catch (const Error& error) {
            throw Mistake(word, error.what());
        }
    }

    static uint32_t count(std::string_view argument) {
        const auto number = parse_number(argument);
        if (!number || *number > static_cast<int64_t>(Rom::kMaxFileSize)) {
            throw Mistake(argument, "expected a number, up to 64 MiB");
        }
        return static_cast<uint32_t>(*number);
    }

    Position place(std::string_view argument) const {
        return blaming(argument, [&] { return game_.locate(argument); });
    }

    void start_section(std::string_view word, const std::vector<std::string_view>& arguments) {
        SourceSection& added = file_.sections.emplace_back();
        added.word = word;
        added.start = place(arguments[0]);
        if (arguments.size() == 2) added.replaced_size = count(arguments[1]);
        base_ = {};
    }

    void add_free_space(std::string_view start, std::string_view size) {
        const Span span{place(start), count(size)};
        if (span.start.in_ram || span.end().value > game_.rom()->prg.size()) {
            throw Mistake(start, "this space is not all in the ROM");
        }
        file_.free_space.push_back(span);
    }

    void add_data(std::string_view word, const std::vector<std::string_view>& arguments,
                  uint32_t width) {
        Statement statement;
        statement.width = width;
        statement.arguments = arguments;
        size_t size = 0;
        for (const std::string_view argument : arguments) {
            Value& value = statement.values.emplace_back();
            if (width == 1 && is_quoted(argument)) value.text = unquoted(argument);
            size += width == 1 && is_quoted(argument) ? value.text.size() : width;
        }
        add(word, std::move(statement), size);
    }

    void parse_instruction(std::string_view word, std::string_view rest) {
        Statement statement;
        statement.tier = tier_of(word);
        const Tier& tier = profile_.tiers[statement.tier];
        statement.opcode = tier.find_opcode(word);
        if (!statement.opcode) return add_unknown(word, rest, tier);
        if (rest.ends_with('+')) {
            if (!statement.opcode->chains || !tier.chain_byte) {
                throw Mistake(rest.substr(rest.size() - 1),
                              fmt::format("{} cannot be chained", statement.opcode->mnemonic));
            }
            statement.is_chained = true;
            rest = stripped(rest.substr(0, rest.size() - 1));
        }
        statement.arguments = split_arguments(rest);
        match_operands(word, statement);
        const size_t size = encoded_size(*statement.opcode, statement.values, statement.is_chained);
        add(word, std::move(statement), size);
    }

    void add_unknown(std::string_view word, std::string_view rest, const Tier& tier) {
        constexpr std::string_view kPrefix = "unknown_";
        const bool is_unknown = word.size() == kPrefix.size() + 2 && rest.empty() &&
                                lower_case(word).starts_with(kPrefix);
        const auto byte = is_unknown ? parse_hex(word.substr(kPrefix.size())) : std::nullopt;
        if (!byte) {
            throw Mistake(
                word, fmt::format("the tier {} has no instruction {}", tier.name, in_quotes(word)));
        }
        Statement statement;
        statement.values.push_back({.number = *byte});
        add(word, std::move(statement), 1);
    }

    static void match_operands(std::string_view word, Statement& statement) {
        const std::vector<Operand>& operands = statement.opcode->operands;
        const std::vector<std::string_view>& arguments = statement.arguments;
        std::vector<Value>& values = statement.values;
        const auto mismatch = [&](std::string_view at) {
            return Mistake(at, "expected " + usage_of(*statement.opcode));
        };
        size_t fixed = 0;
        for (const Operand& it : operands) fixed += it.has_variable_count() ? 0 : it.count;
        if (fixed > arguments.size()) throw mismatch(word);
        for (size_t i = 0; i < operands.size(); ++i) {
            const ValueType& type = *operands[i].type;
            const size_t wanted =
                operands[i].has_variable_count() ? arguments.size() - fixed : operands[i].count;
            for (size_t k = 0; k < wanted; ++k) {
                Value value{.operand = i};
                if (type.kind == ValueType::Kind::Text) {
                    value.text = unquoted(arguments[values.size()], type.alphabet.get());
                }
                values.push_back(std::move(value));
            }
        }
        if (values.size() < arguments.size()) throw mismatch(arguments[values.size()]);
    }

    size_t tier_of(std::string_view word) {
        if (tier_) return *tier_;
        if (const Line* line = game_.line_containing(section(word).start)) return line->tier;
        throw Mistake(word, "expected .tier first, since no script is listed at this .org");
    }

    SourceSection& section(std::string_view word) {
        if (file_.sections.empty()) throw Mistake(word, "expected .org bank:address first");
        return file_.sections.back();
    }

    void add(std::string_view word, Statement statement, size_t size) {
        total_size_ += size;
        if (total_size_ > Rom::kMaxFileSize) throw Mistake(word, "it makes more than 64 MiB");
        SourceSection& current = section(word);
        statement.word = word;
        statement.base = base_;
        statement.offset = current.size;
        statement.size = static_cast<uint32_t>(size);
        current.size += statement.size;
        current.statements.push_back(std::move(statement));
    }

    const Listing& game_;
    const Profile& profile_;
    SourceFile file_;
    std::optional<size_t> tier_;
    std::string_view base_;
    std::unordered_set<std::string> names_;
    size_t total_size_ = 0;
};

}  // namespace

bool Statement::falls_through() const {
    return opcode && (opcode->flow == Flow::Next || opcode->flow == Flow::Branch ||
                      opcode->flow == Flow::Call);
}

SourceFile parse_source(std::string_view text, const Listing& game) {
    return SourceParser(game).parse(text);
}

}  // namespace ringside::scripts::assembly
