// One table of a profile being read. It hides the TOML library, gives every mistake its line and
// column, and remembers which keys were asked for, so that the rest are reported as unknown.
//
// To add a section to the format: write `void read_x(const Section& root, Profile&)` in a file of
// its own, declare it in sections.h and list it in loader.cpp. For keys inside each tier,
// `root.tables("tier")` lines up with `profile.tiers`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scripts/profile/loader.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

struct ProfileDocument;

// Any TOML value; an absent key gives one that is false. Asking an absent value for its content
// fails as a missing key, except where a fallback is given.
class Section {
public:
    // Parses the text. Mistakes from here on are added to `problems`.
    static Section open(std::string_view text, std::string_view file,
                        const formats::ProfileSymbols& symbols, std::vector<Problem>& problems,
                        const Rom* rom = nullptr);
    // For the root: puts that profile beneath this one, in place of this one's `key`. Sections
    // taken from the root before this are no longer valid.
    void inherit(std::string_view key, std::string_view text, const std::string& file) const;

    explicit operator bool() const { return node_ != nullptr; }
    bool is_table() const;
    bool is_text() const;
    bool is_flag() const;
    const std::string& key() const { return key_; }
    int line() const { return layer_ == 0 ? line_ : 0; }  // 0 if it is inherited

    // These treat an absent value as empty. A lone value counts as a list of one.
    Section operator[](std::string_view key) const;
    std::vector<Section> items() const;
    std::vector<Section> members() const;  // in the order of the file
    std::vector<Section> tables(std::string_view key) const { return (*this)[key].items(); }

    std::string text() const;
    std::string text_or(std::string_view fallback) const;
    std::string name() const;  // text that can be used in an expression
    bool flag_or(bool fallback) const;
    // An integer, or text that gives one, such as "$1F" or "symbol + 2".
    int64_t number(int64_t lowest, int64_t highest) const;
    int64_t number_or(int64_t fallback, int64_t lowest, int64_t highest) const;
    int64_t key_number() const;
    // Whether number() would find one.
    bool is_number() const;
    uint16_t address() const { return static_cast<uint16_t>(number(0, 0xFFFF)); }
    uint32_t checksum() const;
    // Text or an integer. An absent value gives an empty expression, unless it is required().
    Expression expression(const Names& names) const;
    // "5:9D93", "5:symbol", a symbol whose offset is known, or an address in a fixed bank.
    Position position(const Layout& layout) const;
    // For "symbol" or "symbol + 2", if that symbol has a place in ROM.
    std::optional<Position> symbol_position() const;
    // For the name of a place in code that was found several times: the other places.
    std::vector<formats::ProfileSymbol> copies() const;
    void add_copy(std::string_view name, const formats::ProfileSymbol& copy) const;
    // The index of this text among the words.
    size_t one_of(std::initializer_list<std::string_view> words) const;
    TypePointer type_or(const Profile& profile, std::string_view fallback) const;
    size_t tier(const Profile& profile) const;
    const Section& required() const;

    // Abandons the reading up to the nearest attempt().
    [[noreturn]] void fail(std::string_view message, size_t offset_in_text = 0) const;
    // Runs `read`. If that fails, records the problem and goes on, to find the others.
    void attempt(const std::function<void()>& read) const;
    void report_unknown_keys() const;
    const Names& symbols() const;
    const formats::ProfileSymbols& linked_symbols() const;
    void define_symbol(std::string_view name, const formats::ProfileSymbol& symbol) const;
    const Rom* rom() const;  // null if the profile is read without its cart

private:
    Section child(const void* node, std::string key) const;
    int64_t constant(std::string_view text) const;

    std::shared_ptr<ProfileDocument> document_;
    const void* node_ = nullptr;
    std::string key_;
    int line_ = 1;
    int column_ = 1;
    int layer_ = 0;  // how many `extends` away its file is
};

}  // namespace ringside::scripts
