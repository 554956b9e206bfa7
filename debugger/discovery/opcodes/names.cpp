#include "discovery/opcodes/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "text/text.h"

namespace ringside::discovery {
namespace {

// Without its scope, and with nothing that a profile's names may not have.
std::string plain_name(std::string_view symbol) {
    std::string name;
    for (const char letter : symbol.substr(symbol.rfind('.') + 1)) {
        if (std::isalnum(static_cast<uint8_t>(letter)) || (letter == '_' && !name.empty()))
            name += letter;
    }
    return name.empty() || std::isdigit(static_cast<uint8_t>(name[0])) ? "" : name;
}

std::string name_by_flow(const OpcodeFacts& opcode) {
    switch (opcode.shape.flow) {
        case scripts::Flow::Branch: return "branch";
        case scripts::Flow::Jump: return "jump";
        case scripts::Flow::Call: return "call";
        case scripts::Flow::Return: return "return";
        case scripts::Flow::End: return opcode.flow_evidence == Evidence::Unknown ? "" : "end";
        default: return "";
    }
}

std::string name_by_effects(const OpcodeFacts& opcode, const formats::Symbols* symbols) {
    const Effects& effects = opcode.effects;
    if (effects.address_offset) return "write";
    const bool waits = effects.waits && (effects.sets_timer || opcode.shape.repeats);
    // An operand says more than the opcode, of which every handler may keep a copy.
    const auto store = std::ranges::min_element(
        effects.stores, {}, [](const Store& it) { return it.offset == 0 ? INT32_MAX : it.offset; });
    if (store == effects.stores.end()) return waits ? "wait" : "";
    const std::string variable =
        label_near(symbols, {scripts::Position::ram(store->address), store->address});
    return fmt::format("set_{}{}",
                       variable.empty() ? fmt::format("{:04X}", store->address) : variable,
                       waits ? "_wait" : "");
}

// A store that every handler makes is the dispatch's own.
void drop_common_stores(std::vector<OpcodeFacts>& opcodes, size_t handlers) {
    std::map<uint16_t, std::set<int>> storing;
    for (const OpcodeFacts& opcode : opcodes) {
        for (const Store& store : opcode.effects.stores)
            storing[store.address].insert(opcode.handler);
    }
    for (OpcodeFacts& opcode : opcodes) {
        std::erase_if(opcode.effects.stores, [&](const Store& it) {
            return handlers > 2 && storing[it.address].size() == handlers;
        });
    }
}

}  // namespace

std::string label_near(const formats::Symbols* symbols, const Place& place, int reach) {
    for (int back = 0;
         symbols && back <= reach && back <= std::min<int>(place.position.value, place.address);
         ++back) {
        const auto offset =
            place.position.in_ram ? std::nullopt : std::optional(place.position.value - back);
        const formats::Symbol* symbol = symbols->at(place.address - back, offset);
        const bool is_local = !symbol || symbol->name.find('@') != std::string::npos;
        if (!is_local && !plain_name(symbol->name).empty()) return plain_name(symbol->name);
    }
    return "";
}

void name_opcodes(std::vector<OpcodeFacts>& opcodes, const Dispatch& dispatch,
                  const formats::Symbols* symbols) {
    drop_common_stores(opcodes, dispatch.handlers.size());
    // The busiest value speaks for its handler.
    std::map<int, const OpcodeFacts*> busiest;
    for (const OpcodeFacts& opcode : opcodes) {
        const OpcodeFacts*& best = busiest[opcode.handler];
        if (!best || opcode.runs > best->runs) best = &opcode;
    }
    std::map<int, std::string> names;
    std::map<std::string, int> uses;
    for (const auto& [handler, opcode] : busiest) {
        const std::vector<Place>& path = dispatch.handlers[handler].path;
        std::string name = path.empty() ? "" : label_near(symbols, path.back());
        if (name.empty()) name = name_by_flow(*opcode);
        if (name.empty()) name = name_by_effects(*opcode, symbols);
        ++uses[lower_case(name)];
        names[handler] = name;
    }
    for (OpcodeFacts& opcode : opcodes) {
        const std::string& name = names[opcode.handler];
        const uint8_t first = dispatch.handlers[opcode.handler].values.front();
        const bool is_unique = !name.empty() && uses[lower_case(name)] == 1;
        opcode.name =
            is_unique ? name : fmt::format("{}_{:02X}", name.empty() ? "op" : name, first);
    }
}

}  // namespace ringside::discovery
