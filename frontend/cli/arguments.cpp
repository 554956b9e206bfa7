#include "cli/arguments.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "platform/file.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::cli {

Argument Argument::required() const { return Argument(option_->required()); }

Argument Argument::shown_as(const std::string& placeholder) const {
    return Argument(option_->type_name(placeholder));
}

Arguments::Arguments(Text program, Text description, Text footer)
    : app_(std::make_unique<CLI::App>(description, program)) {
    app_->footer(footer);
    app_->get_formatter()->column_width(32);
    app_->get_formatter()->label("REQUIRED", "(required)");
}

Arguments::~Arguments() = default;

void Arguments::flag(Text names, bool& value, Text help) { app_->add_flag(names, value, help); }

Argument Arguments::add(Text names, std::string& value, Text help) {
    return once(
        names, [&value](Text given) { value = given; }, help);
}

Argument Arguments::add(Text names, std::filesystem::path& value, Text help) {
    const auto take = [&value](Text given) {
        if (given.empty()) throw Error("the file name is empty");
        value = given;
    };
    return once(names, take, help).shown_as(names.starts_with('-') ? "FILE" : "");
}

Argument Arguments::add(Text names, std::vector<std::string>& values, Text help) {
    return each(
        names, [&values](Text given) { values.push_back(given); }, help);
}

Argument Arguments::add(Text names, std::vector<std::filesystem::path>& values, Text help) {
    return each(
               names, [&values](Text given) { values.emplace_back(given); }, help)
        .shown_as("FILE");
}

namespace {

CLI::Option* add_taken(CLI::App& app, const std::string& names, const Arguments::Take& take,
                       const std::string& help) {
    const auto take_all = [take, names](const CLI::results_t& values) {
        for (const std::string& value : values) naming_file(names, [&] { take(value); });
        return true;
    };
    return app.add_option(names, take_all, help)->type_name(names.starts_with('-') ? "TEXT" : "");
}

}  // namespace

Argument Arguments::once(Text names, const Take& take, Text help) {
    return Argument(add_taken(*app_, names, take, help));
}

Argument Arguments::each(Text names, const Take& take, Text help) {
    return Argument(add_taken(*app_, names, take, help)->take_all());
}

Argument Arguments::number(Text names, const std::function<void(int64_t)>& take, Text help,
                           int64_t lowest, int64_t highest) {
    const auto take_text = [=](Text given) {
        const std::optional<int64_t> value = parse_number(trim(given));
        if (!value) throw Error(in_quotes(given) + " is not a whole number, 0 or more");
        if (*value < lowest) throw Error(fmt::format("it must be at least {}", lowest));
        if (*value > highest) throw Error(fmt::format("the limit is {}", highest));
        take(*value);
    };
    return once(names, take_text, help).shown_as("N");
}

Argument Arguments::word(Text names, const std::vector<std::string>& words,
                         const std::function<void(size_t)>& take, Text help) {
    const std::string all = fmt::format("{}", fmt::join(words, "|"));
    const auto take_text = [=](Text given) {
        const auto found = std::ranges::find(words, lower_case(given));
        if (found == words.end()) throw Error(in_quotes(given) + " is not one of " + all);
        take(found - words.begin());
    };
    return once(names, take_text, help).shown_as(all);
}

void Arguments::begin_group(Text heading) { app_->option_defaults()->group(heading); }

bool Arguments::parse(std::span<const std::string> words) {
    try {
        app_->parse(std::vector(words.rbegin(), words.rend()));
        return true;
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", app_->help());
        return false;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see `{} --help`", error.what(), app_->get_name()));
    }
}

}  // namespace ringside::cli
