#include "session/breakpoints.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "formats/symbols/source_map.h"
#include "session/first_uses.h"
#include "session/session.h"
#include "text/numbers.h"
#include "text/text.h"

namespace ringside::session {
namespace {

// Removes a closing clause such as ` if x > 1` from the text, and returns what follows its word.
std::optional<std::string_view> take_clause(std::string_view& text, std::string_view word) {
    const size_t at = fmt::format(" {} ", lower_case(text)).rfind(fmt::format(" {} ", word));
    if (at == std::string::npos) return std::nullopt;
    const std::string_view clause = trim(text.substr(at + word.size()));
    text = trim(text.substr(0, at));
    return clause;
}

// `hit` may also be a name in an expression, so it is a clause only before a plain number.
std::optional<uint64_t> take_first_hit(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<int64_t> count = parse_number(take_clause(rest, "hit").value_or(""));
    if (!count) return std::nullopt;
    if (*count < 1) throw Error("a breakpoint's hits are counted from 1");
    text = rest;
    return *count;
}

}  // namespace

Breakpoint Breakpoint::parse(std::string_view text) {
    std::string one_line(text);
    for (const char space : {'\t', '\r', '\n'}) std::ranges::replace(one_line, space, ' ');
    text = trim(one_line);
    if (text.empty()) throw Error("a breakpoint needs a target, such as 5:9D93 or `write $0300`");
    Breakpoint breakpoint{.first_hit = take_first_hit(text).value_or(1)};
    if (take_first_hit(text)) throw Error("a breakpoint has only one `hit`");
    if (const auto condition = take_clause(text, "if")) {
        if (condition->empty()) throw Error("a breakpoint's `if` needs a condition after it");
        breakpoint.condition = *condition;
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    const auto* kind = std::ranges::find(kKindWords, lower_case(word));
    if (kind != kKindWords.end()) {
        breakpoint.kind = static_cast<Kind>(kind - kKindWords.begin());
        text.remove_prefix(word.size());
    }
    breakpoint.target = trim(text);
    if (breakpoint.kind == Kind::Line && formats::FileAndLine::parse(breakpoint.target)) {
        breakpoint.kind = Kind::Execute;
    }
    return breakpoint;
}

bool Breakpoint::is_on_machine() const {
    return kind == Kind::Read || kind == Kind::Execute || kind == Kind::Interrupt ||
           kind == Kind::Uninit || is_on_new_code();
}

bool Breakpoint::is_on_new_code() const {
    return kind == Kind::New && equal_ignoring_case(target, "code");
}

std::string Breakpoint::text() const {
    std::string text(kKindWords[static_cast<size_t>(kind)]);
    if (!target.empty()) text += ' ' + target;
    if (!condition.empty()) text += " if " + condition;
    if (first_hit > 1) text += fmt::format(" hit {}", first_hit);
    return text;
}

const Breakpoints::Entry* Breakpoints::find(int id) const {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found == entries_.end() ? nullptr : &*found;
}

const Breakpoints::Entry* Breakpoints::find(Breakpoint::Kind kind, std::string_view target) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.kind == kind && equal_ignoring_case(entry.target, target);
    });
    return found == entries_.end() ? nullptr : &*found;
}

Breakpoints::Entry& Breakpoints::at(int id) {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    if (found == entries_.end()) throw Error(fmt::format("there is no breakpoint {}", id));
    return *found;
}

int Breakpoints::add(const Breakpoint& breakpoint) {
    entries_.push_back({breakpoint, next_id_, 0, "", triggers_for(breakpoint, session_)});
    return next_id_++;
}

void Breakpoints::change(int id, const Breakpoint& breakpoint) {
    at(id) = {breakpoint, id, 0, "", triggers_for(breakpoint, session_)};
}

void Breakpoints::restore(const Breakpoint& breakpoint) {
    entries_.push_back({breakpoint, next_id_++});
    compile(entries_.back());
}

void Breakpoints::toggle(const Breakpoint& breakpoint) {
    if (const Entry* entry = find(breakpoint.kind, breakpoint.target)) return remove(entry->id);
    add(breakpoint);
}

void Breakpoints::remove(int id) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.id == id; });
}

void Breakpoints::set_enabled(int id, bool enabled) { at(id).enabled = enabled; }

void Breakpoints::refresh() {
    for (Entry& entry : entries_) compile(entry);
}

void Breakpoints::compile(Entry& entry) const {
    entry.problem.clear();
    entry.triggers.clear();
    try {
        entry.triggers = triggers_for(entry, session_);
    } catch (const Error& error) {
        entry.problem = error.what();
    }
}

FirstUses& Breakpoints::first_uses(Trap use) const {
    std::shared_ptr<FirstUses>& uses = use == Trap::Write ? first_writes_ : first_runs_;
    if (!uses) uses = std::make_shared<FirstUses>(session_.history(), use);
    return *uses;
}

bool Breakpoints::count_hit(int id) {
    Entry& entry = at(id);
    return ++entry.hits >= entry.first_hit;
}

}  // namespace ringside::session
