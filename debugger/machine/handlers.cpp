// A profile says only where an interpreter fetches. From there every opcode takes the same path
// until the interpreter tells it from the others, and the handler is where it goes then.
#include "machine/handlers.h"

#include <algorithm>
#include <map>

#include "machine/cpu_instruction.h"

namespace ringside::machine {
namespace {

constexpr size_t kLongestDispatch = 96;  // instructions

struct Stride {
    Location location;
    bool is_dispatch;  // it was reached through a pointer
};
using Path = std::vector<Stride>;

// Follows the interpreter until it comes round to fetch again, or returns.
class PathFinder : public Observer {
public:
    explicit PathFinder(const Console& console)
        : start_(console.registers()), last_opcode_(console.peek(start_.pc)) {
        set_trap_everywhere(Trap::Execute);
    }

    void on_execute(const Console& console, uint16_t address) override {
        const bool has_left = address == start_.pc ||
                              (last_opcode_ == opcode::kRts && console.registers().s > start_.s);
        if (has_left || path.size() == kLongestDispatch) return stop();
        const bool returns_to_no_call =
            last_opcode_ == opcode::kRts && console.peek(address - 3) != opcode::kJsr;
        path.push_back({Location::of(console, address),
                        last_opcode_ == opcode::kJmpIndirect || returns_to_no_call});
        last_opcode_ = console.peek(address);
    }
    void on_interrupt(const Console& /*console*/, Interrupt /*interrupt*/) override { stop(); }

    Path path;

private:
    Registers start_;
    uint8_t last_opcode_;
};

Path path_of(Console console, uint16_t fetched_from, const scripts::Instruction& line) {
    // Some hooks come just after the opcode has been loaded.
    Registers registers = console.registers();
    if (registers.a == console.peek(fetched_from)) registers.a = line.bytes.front();
    console.set_registers(registers);
    std::vector<Cheat> bytes;
    for (const uint8_t byte : line.bytes) bytes.push_back({fetched_from++, byte});
    console.set_cheats(bytes);
    PathFinder finder(console);
    for (int frames = 0; frames < 2; frames++) {
        if (console.run_frame({.observer = &finder}) == RunEnd::Observer) break;
    }
    return finder.path;
}

size_t shared_length(const Path& one, const Path& other) {
    return std::ranges::mismatch(one, other, {}, &Stride::location, &Stride::location).in1 -
           one.begin();
}

// Two opcodes may share a handler, and part ways only inside it.
Location handler_on(const Path& path, size_t shared) {
    const auto parting = path.begin() + static_cast<ptrdiff_t>(shared);
    const auto later = std::ranges::find(parting, path.end(), true, &Stride::is_dispatch);
    if (later != path.end()) return later->location;
    const auto earlier = std::ranges::find(path.rbegin(), path.rend(), true, &Stride::is_dispatch);
    return earlier != path.rend() ? earlier->location : parting->location;
}

}  // namespace

std::vector<Handler> find_handlers(const session::Session& session, size_t tier) {
    const session::Journal::Events& events = session.history().journal().events();
    const auto fetch =
        std::ranges::find(events.rbegin(), events.rend(), tier, &session::ScriptEvent::tier);
    if (fetch == events.rend()) return {};
    const Console console = session.history().playhead_at(fetch->cycle).console;
    const scripts::Layout& layout = session.profile()->layout;

    std::map<const scripts::Opcode*, Path> paths;
    const auto try_out = [&](const scripts::Instruction& line) {
        if (line.tier == tier && line.opcode && line.opcode->is_traced &&
            !paths.contains(line.opcode)) {
            paths[line.opcode] = path_of(console, layout.address(fetch->position), line);
        }
    };
    for (const auto& [position, line] : session.listing_of(std::nullopt).lines()) try_out(line);
    // A profile in the making may have no roots that lead to what has run.
    for (const session::ScriptEvent& event : events) {
        if (event.tier != tier || paths.contains(event.opcode)) continue;
        const scripts::BankView memory(layout, *console.rom(), layout.bank(event.position),
                                       &console);
        try_out(decode(*session.profile(), tier, event.position, event.base, memory, event.set));
    }

    std::vector<Handler> handlers;
    for (const auto& [opcode, path] : paths) {
        size_t shared = 0;
        for (const auto& [other, other_path] : paths) {
            const size_t length = shared_length(path, other_path);
            if (length < path.size()) shared = std::max(shared, length);
        }
        if (!path.empty()) handlers.push_back({opcode, handler_on(path, shared)});
    }
    return handlers;
}

const session::ScriptEvent* latest_script_event(
    const session::Session& session, uint64_t cycle,
    const std::vector<const scripts::Opcode*>& opcodes) {
    const session::Journal& journal = session.history().journal();
    const auto found =
        std::find_if(std::make_reverse_iterator(journal.first_event_after(cycle)),
                     journal.events().rend(), [&](const session::ScriptEvent& event) {
                         return opcodes.empty() || std::ranges::count(opcodes, event.opcode) > 0;
                     });
    return found == journal.events().rend() ? nullptr : &*found;
}

}  // namespace ringside::machine
