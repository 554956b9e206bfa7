// A script source, split into sections and statements. Sizes are known, but no value is yet.
// Every string_view here points into the source's text, which is how mistakes find their line.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/listing/listing.h"

namespace ringside::scripts::assembly {

struct Mistake : std::runtime_error {
    Mistake(std::string_view word, const std::string& message)
        : std::runtime_error(message), place(word.data()) {}

    const char* place;
};

struct Statement {
    bool falls_through() const;

    std::string_view word;  // the mnemonic or directive
    size_t tier = 0;
    const Opcode* opcode = nullptr;  // null for data
    uint32_t width = 1;              // of each number in data
    std::vector<std::string_view> arguments;
    std::vector<Value> values;  // one for each argument; so far only text has its content
    bool is_chained = false;
    std::string_view base;  // from the last `.base` in its section
    uint32_t offset = 0;    // in its section
    uint32_t size = 0;
};

struct SourceLabel {
    std::string_view name;
    uint32_t offset = 0;
};

// What follows one `.org`.
struct SourceSection {
    std::string_view word;
    Position start{};
    std::optional<uint32_t> replaced_size;
    std::vector<Statement> statements;
    std::vector<SourceLabel> labels;
    uint32_t size = 0;
};

struct SourceConstant {
    std::string_view name;
    std::string_view value;
};

struct SourceFile {
    std::vector<SourceSection> sections;
    std::vector<SourceConstant> constants;
    std::vector<Span> free_space;
};

// Throws Mistake.
SourceFile parse_source(std::string_view text, const Listing& game);

}  // namespace ringside::scripts::assembly
