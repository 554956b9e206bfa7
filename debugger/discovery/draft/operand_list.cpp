#include "discovery/draft/operand_list.h"

#include <fmt/format.h>

#include <algorithm>

namespace ringside::discovery {
namespace {

// A type like another, but for what it counts from.
std::string type_with_offset(const std::string& like, int offset, DraftTypes& types) {
    if (offset == 0) return like;
    std::string name =
        fmt::format("{}_{}_{}", like, offset < 0 ? "less" : "plus", std::abs(offset));
    types[name] = fmt::format("like = \"{}\", offset = {}", like, offset);
    return name;
}

std::string target_type(const Target& target, int length, DraftTypes& types) {
    switch (target.kind) {
        case Target::Kind::Relative:
            return type_with_offset("relative", target.bias - length, types);
        case Target::Kind::Label: return type_with_offset("label", target.bias, types);
        case Target::Kind::BigEndianLabel:
            types["high_first_label"] = "like = \"label\", big_endian = true";
            return type_with_offset("high_first_label", target.bias, types);
        default: return type_with_offset("index", target.bias, types);
    }
}

// A profile's count stands just before its list, and counts every item.
bool can_say_count(const Shape& shape) {
    return shape.tail.kind == Tail::Kind::Counted && shape.tail.count_offset == shape.length - 1;
}

}  // namespace

OperandList operands_of(const OpcodeFacts& opcode, DraftTypes& types) {
    const Shape& shape = opcode.shape;
    const Effects& effects = opcode.effects;
    OperandList list;
    std::map<std::string, int> uses;
    const auto add = [&](const std::string& name, const std::string& type) {
        const int use = ++uses[name];
        list.operands.push_back(use == 1 ? fmt::format("{}: {}", name, type)
                                         : fmt::format("{}{}: {}", name, use, type));
        list.is_bare = list.is_bare && name == "value";
    };
    const int end = shape.length - (can_say_count(shape) ? 1 : 0);
    const int first_target = shape.targets.empty() ? end : shape.targets.front().offset;
    // Only the first few bytes of a long instruction can have been given a meaning by a trial.
    constexpr int kMostValues = 4;
    constexpr int kLastMeaning = 16;
    const int last_meaning =
        std::min(kLastMeaning,
                 std::max({shape.targets.empty() ? 0 : shape.targets.back().offset,
                           effects.address_offset.value_or(0), effects.timer_offset.value_or(0)}));
    for (int offset = 1; offset < end; ++offset) {
        const auto target = std::ranges::find(shape.targets, offset, &Target::offset);
        if (target != shape.targets.end()) {
            if (target->kind == Target::Kind::LabelAndIndex) add("script", "label");
            add("to", target_type(*target, shape.length, types));
            offset = target->end() - 1;
        } else if (offset == effects.address_offset &&
                   offset + effects.has_word_address < first_target) {
            add("where", effects.has_word_address ? "address" : "hex8");
            offset += effects.has_word_address ? 1 : 0;
        } else if (offset == effects.timer_offset && offset <= last_meaning && effects.waits) {
            add("time", "u8");
        } else if (const int rest = end - offset; rest > kMostValues && offset > last_meaning) {
            add("value", fmt::format("hex8[{}]", rest));
            break;
        } else {
            add("value", "hex8");
        }
    }
    if (can_say_count(shape)) add("items", fmt::format("hex{}[u8]", 8 * shape.tail.item_size));
    if (shape.tail.kind == Tail::Kind::Terminated) {
        const std::string name = fmt::format("up_to_{:02X}", shape.tail.terminator);
        types[name] = fmt::format("like = \"text\", terminator = 0x{:02X}", shape.tail.terminator);
        add("items", name);
    }
    return list;
}

}  // namespace ringside::discovery
