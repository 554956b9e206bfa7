// What a command accepts, declared without CLI11's large header. Names are as CLI11 takes them:
// "--frames", "-o,--output", or "ROM" for a positional argument. Numbers may be `$1F` or `0x1F`.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ringside::cli {

class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument required() const;
    // What the help calls its value, such as "EXPR".
    Argument shown_as(const std::string& placeholder) const;

private:
    CLI::Option* option_;
};

class Arguments {
public:
    using Text = const std::string&;
    using Take = std::function<void(Text)>;

    Arguments(Text program, Text description, Text footer = {});
    ~Arguments();

    void flag(Text names, bool& value, Text help);
    Argument add(Text names, std::string& value, Text help);
    Argument add(Text names, std::filesystem::path& value, Text help);
    // These may be given several times.
    Argument add(Text names, std::vector<std::string>& values, Text help);
    Argument add(Text names, std::vector<std::filesystem::path>& values, Text help);

    template <std::integral T>
    Argument add(Text names, T& value, Text help, int64_t lowest = 0,
                 int64_t highest = largest<T>()) {
        return number(
            names, [&value](int64_t given) { value = given; }, help, lowest, highest);
    }
    template <std::integral T>
    Argument add(Text names, std::optional<T>& value, Text help, int64_t lowest = 0,
                 int64_t highest = largest<T>()) {
        return number(
            names, [&value](int64_t given) { value = given; }, help, lowest, highest);
    }

    // One of some words, in either letter case.
    template <typename T>
    Argument choice(Text names, T& value, const std::vector<std::pair<std::string, T>>& choices,
                    Text help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& entry : choices) words.push_back(entry.first);
        return word(
            names, words, [&value, choices](size_t i) { value = choices[i].second; }, help);
    }

    // For any other kind of value. If `take` throws Error, the message gains the option's name.
    Argument once(Text names, const Take& take, Text help);
    Argument each(Text names, const Take& take, Text help);

    // Later options go under this heading in the help.
    void begin_group(Text heading);

    // Returns false if it printed the help instead. Throws Error on bad usage.
    bool parse(std::span<const std::string> words);

private:
    template <typename T>
    static constexpr int64_t largest() {
        return sizeof(T) < sizeof(int64_t) ? std::numeric_limits<T>::max() : int64_t{1} << 53;
    }
    Argument number(Text names, const std::function<void(int64_t)>& take, Text help, int64_t lowest,
                    int64_t highest);
    Argument word(Text names, const std::vector<std::string>& words,
                  const std::function<void(size_t)>& take, Text help);

    std::unique_ptr<CLI::App> app_;
};

}  // namespace ringside::cli
