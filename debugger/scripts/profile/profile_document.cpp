// The parts of Section that concern a whole profile: parsing it, what it extends, and its symbols.
#include "scripts/profile/profile_document.h"

#include <algorithm>

#include "scripts/profile/plain_toml.h"
#include "scripts/profile/section.h"
#include "scripts/profile/toml_merge.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

// The TOML library recurses once for each part of a dotted key.
std::optional<int> line_with_endless_key(std::string_view text) {
    constexpr ptrdiff_t kMaxDots = 1000;
    Lines lines(text);
    while (const auto line = lines.next()) {
        if (std::count(line->begin(), line->end(), '.') > kMaxDots) return lines.number();
    }
    return std::nullopt;
}

}  // namespace

Section Section::open(std::string_view text, std::string_view file,
                      const formats::ProfileSymbols& symbols, std::vector<Problem>& problems,
                      const Rom* rom) {
    Section root;
    root.document_ = std::make_shared<ProfileDocument>();
    ProfileDocument& document = *root.document_;
    document.files.emplace_back(file);
    document.rom = rom;
    document.problems = &problems;
    document.linked_symbols = &symbols;
    for (const auto& [name, symbol] : symbols) {
        root.define_symbol(name, symbol);
    }
    try {
        if (text.size() > Profile::kMaxFileSize) throw Error("a profile may be 32 MiB at most");
        if (const auto line = line_with_endless_key(text)) {
            root.line_ = *line;
            throw Error("this line has too many dots");
        }
        document.root = toml::parse(plain_toml(without_bom(text)));
        root.node_ = static_cast<const toml::node*>(&document.root);
    } catch (const toml::parse_error& error) {
        const toml::source_position& at = error.source().begin;
        problems.push_back({document.files[0], static_cast<int>(at.line),
                            static_cast<int>(at.column), printable(error.description())});
    } catch (const Error& error) {
        problems.push_back({document.files[0], root.line_, 1, error.what()});
    }
    return root;
}

void Section::inherit(std::string_view key, std::string_view text, const std::string& file) const {
    toml::table base = toml::parse(plain_toml(text), file);
    toml::table& own = document_->root;
    for (auto it = own.begin(); it != own.end();) {
        if (equal_ignoring_case(it->first.str(), key)) {
            it = own.erase(it);
        } else {
            ++it;
        }
    }
    merge_toml(base, own);
    own = std::move(base);
    document_->files.push_back(file);
    document_->asked.clear();
}

void Section::define_symbol(std::string_view name, const formats::ProfileSymbol& symbol) const {
    if (is_built_in_name(name)) return;
    document_->symbols.define(name, Expression::constant(symbol.value));
    if (!symbol.prg_offset) return;
    document_->symbol_shifts.define(name, Expression::constant(*symbol.prg_offset - symbol.value));
}

std::vector<formats::ProfileSymbol> Section::copies() const {
    const auto found = document_->copies.find(is_text() ? lower_case(text()) : "");
    return found == document_->copies.end() ? std::vector<formats::ProfileSymbol>() : found->second;
}

void Section::add_copy(std::string_view name, const formats::ProfileSymbol& copy) const {
    document_->copies[lower_case(name)].push_back(copy);
}

const Rom* Section::rom() const { return document_->rom; }
const Names& Section::symbols() const { return document_->symbols; }
const formats::ProfileSymbols& Section::linked_symbols() const {
    return *document_->linked_symbols;
}

}  // namespace ringside::scripts
