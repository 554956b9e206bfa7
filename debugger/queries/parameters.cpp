#include "queries/parameters.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/file.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

using Takes = Parameter::Takes;

// "-o,--output" is "output", "ROM" is "rom", and "load_state" is "load-state". Python has to write
// `from_` and `break_`, which are "from" and "break".
std::string plain_name(std::string_view spelling) {
    std::string name = lower_case(spelling.substr(spelling.rfind(',') + 1));
    std::ranges::replace(name, '_', '-');
    name.erase(name.find_last_not_of('-') + 1);
    return name.erase(0, name.find_first_not_of('-'));
}

std::string long_spelling(const std::string& spelling) {
    return spelling.substr(spelling.rfind(',') + 1);
}

std::string file_placeholder(const std::string& spelling) {
    return spelling.starts_with('-') ? "FILE" : "";
}

Datum::List values_for(const Parameter& parameter, const Options& options) {
    Datum::List values;
    for (const auto& [name, value] : options) {
        if (plain_name(name) != parameter.name || value.is_null()) continue;
        if (value.type() == Datum::Type::List) {
            values.insert(values.end(), value.list().begin(), value.list().end());
        } else {
            values.push_back(value);
        }
    }
    return values;
}

void give_values(const Parameters::Entry& entry, const Datum::List& values) {
    if (values.size() > 1 && entry.takes != Takes::Many) throw Error("it takes only one value");
    for (const Datum& value : values) {
        if (entry.takes == Takes::Nothing) {
            if (value.boolean()) entry.take("");
        } else {
            entry.take(value.type() == Datum::Type::Integer ? value.json() : value.text());
        }
    }
}

}  // namespace

std::filesystem::path file_name(const std::string& text) {
    if (text.empty()) throw Error("the file name is empty");
    return text;
}

Parameters::Entry& Parameters::Entry::required(bool is_so) {
    is_required = is_so;
    return *this;
}

Parameters::Entry& Parameters::Entry::shown_as(Text word) {
    placeholder = word;
    return *this;
}

Parameters::Entry& Parameters::declare(Text spelling, Takes takes, const Take& take, Text help) {
    const bool is_text = takes != Takes::Nothing && spelling.starts_with('-');
    return entries_.emplace_back(Entry{
        {plain_name(spelling), spelling, takes, false, is_text ? "TEXT" : "", help, group_}, take});
}

Parameters::Entry& Parameters::once(Text spelling, const Take& take, Text help) {
    return declare(spelling, Takes::One, take, help);
}

Parameters::Entry& Parameters::each(Text spelling, const Take& take, Text help) {
    return declare(spelling, Takes::Many, take, help);
}

void Parameters::flag(Text spelling, bool& value, Text help) {
    declare(
        spelling, Takes::Nothing, [&value](Text) { value = true; }, help);
}

Parameters::Entry& Parameters::add(Text spelling, std::string& value, Text help) {
    return once(
        spelling, [&value](Text given) { value = given; }, help);
}

Parameters::Entry& Parameters::add(Text spelling, std::vector<std::string>& values, Text help) {
    return each(
        spelling, [&values](Text given) { values.push_back(given); }, help);
}

Parameters::Entry& Parameters::input(Text spelling, std::filesystem::path& path, Text help) {
    const auto take = [this, &path, spelling](Text given) {
        path = file_name(given);
        files_.will_read(long_spelling(spelling), path);
    };
    return once(spelling, take, help).shown_as(file_placeholder(spelling));
}

Parameters::Entry& Parameters::input(Text spelling, std::vector<std::filesystem::path>& paths,
                                     Text help) {
    const auto take = [this, &paths, spelling](Text given) {
        files_.will_read(long_spelling(spelling), paths.emplace_back(file_name(given)));
    };
    return each(spelling, take, help).shown_as(file_placeholder(spelling));
}

Parameters::Entry& Parameters::output(Text spelling, std::filesystem::path& path, Text help,
                                      Text updates) {
    const auto take = [this, &path, spelling, updates](Text given) {
        path = file_name(given);
        files_.will_write(long_spelling(spelling), path, updates);
    };
    return once(spelling, take, help).shown_as(file_placeholder(spelling));
}

Parameters::Entry& Parameters::number(Text spelling, const std::function<void(int64_t)>& take,
                                      Text help, int64_t lowest, int64_t highest) {
    const auto take_text = [=](Text given) {
        const std::optional<int64_t> value = parse_number(trim(given));
        if (!value) throw Error(in_quotes(given) + " is not a whole number, 0 or more");
        if (*value < lowest) throw Error(fmt::format("it must be at least {}", lowest));
        if (*value > highest) throw Error(fmt::format("the limit is {}", highest));
        take(*value);
    };
    return once(spelling, take_text, help).shown_as("N");
}

Parameters::Entry& Parameters::word(Text spelling, const std::vector<std::string>& words,
                                    const std::function<void(size_t)>& take, Text help) {
    const std::string all = fmt::format("{}", fmt::join(words, "|"));
    const auto take_text = [=](Text given) {
        const auto found = std::ranges::find(words, lower_case(given));
        if (found == words.end()) throw Error(in_quotes(given) + " is not one of " + all);
        take(found - words.begin());
    };
    return once(spelling, take_text, help).shown_as(all);
}

void Parameters::take(const Options& options) const {
    for (const auto& [name, value] : options) {
        if (std::ranges::find(entries_, plain_name(name), &Entry::name) != entries_.end()) continue;
        std::vector<std::string_view> names;
        names.reserve(entries_.size());
        for (const Entry& entry : entries_) names.push_back(entry.name);
        throw Error(fmt::format("there is no option {} here; there are: {}", in_quotes(name),
                                fmt::join(names, ", ")));
    }
    for (const Entry& entry : entries_) {
        const Datum::List values = values_for(entry, options);
        if (values.empty() && entry.is_required) throw Error(entry.spelling + " is required");
        platform::naming_file(entry.spelling, [&] { give_values(entry, values); });
    }
}

}  // namespace ringside::queries
