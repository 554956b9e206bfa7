// What a query accepts, each bound to the variable that receives it. A spelling is "--frames",
// "-o,--output", or "ROM" for a positional argument. Numbers may be `$1F` or `0x1F`.
#pragma once

#include <concepts>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "queries/named_files.h"
#include "ringside/query.h"

namespace ringside::queries {

class Parameters {
public:
    using Text = const std::string&;
    using Take = std::function<void(Text)>;

    struct Entry : Parameter {
        Entry& required(bool is_so = true);
        Entry& shown_as(Text word);

        Take take{};
    };

    void flag(Text spelling, bool& value, Text help);
    Entry& add(Text spelling, std::string& value, Text help);
    Entry& add(Text spelling, std::vector<std::string>& values, Text help);

    template <std::integral T>
    Entry& add(Text spelling, T& value, Text help, int64_t lowest = 0,
               int64_t highest = largest<T>()) {
        return number(
            spelling, [&value](int64_t given) { value = given; }, help, lowest, highest);
    }
    template <std::integral T>
    Entry& add(Text spelling, std::optional<T>& value, Text help, int64_t lowest = 0,
               int64_t highest = largest<T>()) {
        return number(
            spelling, [&value](int64_t given) { value = given; }, help, lowest, highest);
    }

    // Every file is declared as one or the other, so that no output can replace an input.
    Entry& input(Text spelling, std::filesystem::path& path, Text help);
    Entry& input(Text spelling, std::vector<std::filesystem::path>& paths, Text help);
    // It may replace the input that it `updates`, such as "--merge", since it carries that on.
    Entry& output(Text spelling, std::filesystem::path& path, Text help, Text updates = {});
    NamedFiles& files() { return files_; }

    // One of some words, in either letter case.
    template <typename T>
    Entry& choice(Text spelling, T& value, const std::vector<std::pair<std::string, T>>& choices,
                  Text help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& entry : choices) words.push_back(entry.first);
        return word(
            spelling, words, [&value, choices](size_t i) { value = choices[i].second; }, help);
    }

    // For any other kind of value. If `take` throws Error, the message gains the spelling.
    Entry& once(Text spelling, const Take& take, Text help);
    Entry& each(Text spelling, const Take& take, Text help);

    // Later options go under this heading in the help.
    void begin_group(Text heading) { group_ = heading; }

    std::vector<Parameter> list() const { return {entries_.begin(), entries_.end()}; }
    // Fills the variables. Throws Error if an option is unknown, wrong or missing.
    void take(const Options& options) const;

private:
    template <typename T>
    static constexpr int64_t largest() {
        return sizeof(T) < sizeof(int64_t) ? std::numeric_limits<T>::max() : int64_t{1} << 53;
    }
    Entry& declare(Text spelling, Parameter::Takes takes, const Take& take, Text help);
    Entry& number(Text spelling, const std::function<void(int64_t)>& take, Text help,
                  int64_t lowest, int64_t highest);
    Entry& word(Text spelling, const std::vector<std::string>& words,
                const std::function<void(size_t)>& take, Text help);

    std::deque<Entry> entries_;
    std::string group_;
    NamedFiles files_;
};

// Throws Error if the text is empty.
std::filesystem::path file_name(const std::string& text);

}  // namespace ringside::queries
