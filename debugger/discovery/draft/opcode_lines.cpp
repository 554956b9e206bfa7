#include "discovery/draft/opcode_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "discovery/draft/code_patterns.h"

namespace ringside::discovery {
namespace {

// Values that one line of the profile could say, if their bits allowed.
struct Form {
    OpcodeFacts facts;  // of the busiest; with a count, as if that were 0
    std::bitset<256> values{};
    uint8_t count_bits = 0;  // these count the bytes at its end
};

// The low bits whose value, with a constant, is the length of most of the handler's opcodes.
std::optional<Form> counted_form(const std::vector<OpcodeFacts>& opcodes) {
    const OpcodeFacts& middle = opcodes[opcodes.size() / 2];
    for (const uint8_t bits : {0x03, 0x07, 0x0F, 0x1F, 0x3F, 0x7F}) {
        Form form{middle, {}, bits};
        form.facts.shape.length -= middle.value & bits;
        std::set<int> lengths;
        for (const OpcodeFacts& it : opcodes) {
            if (it.fixed_length() != form.facts.shape.length + (it.value & bits)) continue;
            form.values.set(it.value);
            lengths.insert(it.shape.length);
        }
        const bool fits = lengths.size() > 2 && form.values.count() * 3 > opcodes.size() * 2;
        if (fits && form.facts.shape.length > 0 && middle.shape.targets.empty()) return form;
    }
    return std::nullopt;
}

std::vector<Form> forms_of(std::vector<OpcodeFacts> opcodes) {
    std::vector<Form> forms;
    if (const auto counted = counted_form(opcodes)) {
        forms.push_back(*counted);
        std::erase_if(opcodes, [&](const OpcodeFacts& it) { return counted->values[it.value]; });
    }
    std::ranges::stable_sort(opcodes, std::greater(), &OpcodeFacts::runs);
    for (const OpcodeFacts& opcode : opcodes) {
        auto form = std::ranges::find_if(forms, [&](const Form& it) {
            return it.count_bits == 0 && it.facts.shape == opcode.shape;
        });
        if (form == forms.end()) form = forms.insert(form, {opcode});
        form->values.set(opcode.value);
    }
    return forms;
}

std::string comment_on(const Candidate& candidate, const CodePattern& pattern, const Form& form) {
    uint64_t runs = 0;
    size_t seen = 0;
    Evidence length = Evidence::Unknown;
    Evidence flow = Evidence::Unknown;
    const std::bitset<256> values = pattern.values() & form.values;
    for (const OpcodeFacts& opcode : candidate.opcodes) {
        if (!values[opcode.value]) continue;
        runs += opcode.runs;
        seen += opcode.runs != 0 ? 1 : 0;
        length = std::max(length, opcode.length_evidence);
        flow = std::max(flow, opcode.flow_evidence);
    }
    std::string text = runs == 0   ? "tried"
                       : runs == 1 ? "seen once"
                                   : fmt::format("seen {} times", runs);
    if (seen != 0 && seen < values.count()) {
        text += fmt::format(" ({} of {} values; the rest tried)", seen, values.count());
    }
    const Evidence whole = runs == 0 ? Evidence::Tried : Evidence::Seen;
    if (length < whole) text += fmt::format("; length {}", name_of(length));
    if (flow < whole) text += fmt::format("; flow {}", name_of(flow));
    const Tail& tail = form.facts.shape.tail;
    if (tail.kind == Tail::Kind::Irregular) text += "; its length varies";
    if (tail.kind == Tail::Kind::Counted && tail.count_offset != form.facts.shape.length - 1) {
        text += fmt::format("; byte {} counts further bytes", tail.count_offset);
    }
    std::vector<std::string> written;
    for (const uint16_t address : form.facts.effects.written)
        written.push_back(fmt::format("${:02X}", address));
    constexpr size_t kMostWritesShown = 4;
    if (written.size() > kMostWritesShown)
        written.resize(kMostWritesShown), written.emplace_back("...");
    return written.empty() ? text : fmt::format("{}; writes {}", text, fmt::join(written, " "));
}

// The listing goes on after a call only if some opcode returns.
std::string_view flow_key(const Candidate& candidate, const Shape& shape) {
    const bool can_return = std::ranges::any_of(candidate.opcodes, [](const OpcodeFacts& it) {
        return it.shape.flow == scripts::Flow::Return;
    });
    const bool has_unsaid_tail =
        shape.tail.kind == Tail::Kind::Counted && shape.tail.count_offset != shape.length - 1;
    if (has_unsaid_tail) return "end";
    switch (shape.flow) {
        case scripts::Flow::Jump: return shape.targets.empty() ? "end" : "jump";
        case scripts::Flow::Call: return can_return ? "call" : "";
        case scripts::Flow::Return: return "return";
        case scripts::Flow::End: return "end";
        default: return "";
    }
}

std::string keys_of(const Candidate& candidate, const CodePattern& pattern, const Form& form,
                    const std::string& name, DraftTypes& types) {
    const Shape& shape = form.facts.shape;
    const Effects& effects = form.facts.effects;
    std::string keys = fmt::format(R"(code = "{}", name = "{}")", pattern.code(), name);
    if (!pattern.range().empty()) keys += ", range = " + pattern.range();

    OpcodeFacts facts = form.facts;
    const bool has_count = form.count_bits != 0 && pattern.open == form.count_bits;
    if (form.count_bits != 0 && !has_count) facts.shape.length += pattern.first & form.count_bits;
    OperandList list = operands_of(facts, types);
    const bool says_length = list.is_bare && !has_count;
    if (says_length) list.operands.clear();
    if (has_count) {
        list.operands.emplace_back("items: hex8[n]");
    } else if (pattern.open != 0) {
        const bool is_time = effects.waits && effects.timer_offset == 0 && shape.length > 1;
        list.operands.insert(list.operands.begin(), is_time ? "time: u8 @n" : "n: hex8 @n");
    }
    if (!list.operands.empty())
        keys += fmt::format(R"(, operands = ["{}"])", fmt::join(list.operands, R"(", ")"));
    if (says_length) keys += fmt::format(", length = {}", facts.shape.length);
    if (const std::string_view flow = flow_key(candidate, shape); !flow.empty()) {
        keys += fmt::format(R"(, flow = "{}")", flow);
    }
    if (shape.chains) keys += ", chains = true";
    if (shape.repeats) keys += ", repeats = true";
    if (shape.interrupts) keys += ", interrupts = true";
    return keys;
}

// With a count, a pattern leaves open just the count's bits, or none.
std::vector<CodePattern> patterns_of(const Form& form, const std::vector<CodePattern>& earlier) {
    if (form.count_bits == 0) return patterns_for(form.values, earlier);
    std::vector<CodePattern> patterns;
    for (int value = 0; value < 256; ++value) {
        if (!form.values[value]) continue;
        const bool goes_on = !patterns.empty() && patterns.back().last == value - 1 &&
                             (value & form.count_bits) != 0;
        if (!goes_on) patterns.push_back({form.count_bits, static_cast<uint8_t>(value)});
        patterns.back().last = value;
    }
    return patterns;
}

}  // namespace

std::vector<std::string> opcode_lines(const Candidate& candidate, DraftTypes& types) {
    std::map<int, std::vector<OpcodeFacts>> by_handler;
    for (const OpcodeFacts& opcode : candidate.opcodes)
        by_handler[opcode.handler].push_back(opcode);
    std::vector<Form> forms;
    for (const auto& [handler, opcodes] : by_handler)
        std::ranges::move(forms_of(opcodes), std::back_inserter(forms));
    std::ranges::stable_sort(
        forms, {}, [](const Form& it) { return std::pair(it.count_bits == 0, it.values.count()); });
    std::vector<CodePattern> patterns;
    std::map<int, std::pair<CodePattern, const Form*>> by_first_value;
    for (const Form& form : forms) {
        for (const CodePattern& pattern : patterns_of(form, patterns)) {
            int first = pattern.first;
            while (!form.values[first] || !pattern.values()[first] ||
                   by_first_value.contains(first))
                ++first;
            by_first_value[first] = {patterns.emplace_back(pattern), &form};
        }
    }
    std::set<int> named;
    std::vector<std::string> lines;
    for (const auto& [first, entry] : by_first_value) {
        const auto& [pattern, form] = entry;
        std::string name = form->facts.name;
        if (!named.insert(form->facts.handler).second) name += fmt::format(".x{:02X}", first);
        lines.push_back(fmt::format("{{ {} }},  # {}",
                                    keys_of(candidate, pattern, *form, name, types),
                                    comment_on(candidate, pattern, *form)));
    }
    return lines;
}

}  // namespace ringside::discovery
