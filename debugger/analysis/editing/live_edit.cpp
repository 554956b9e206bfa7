#include "analysis/editing/live_edit.h"

#include <algorithm>
#include <set>

#include "session/session.h"

namespace ringside::analysis {
namespace {

struct ChangedLines {
    std::set<scripts::Position> instructions;
    std::set<scripts::Position> field_bytes;
};

ChangedLines find_changed_lines(const scripts::Listing& before, const Rom& after) {
    const scripts::BankView memory(before.profile().layout, after, 0);
    ChangedLines changed;
    for (const auto& [position, line] : before.lines()) {
        for (size_t i = 0; i < line.bytes.size(); ++i) {
            if (memory.read(position + i).value_or(line.bytes[i]) == line.bytes[i]) continue;
            if (!line.is_data) {
                changed.instructions.insert(position);
            } else if (!line.writes.empty()) {
                changed.field_bytes.insert(position + i);
            } else if (!line.pointers.empty()) {
                changed.instructions.insert(
                    line.pointers.front().to);  // tables are read on a start
            }
        }
    }
    return changed;
}

std::optional<uint64_t> frame_before_scripts(const session::Session& session,
                                             const scripts::Listing& before,
                                             std::set<scripts::Position> waiting) {
    const session::Journal& journal = session.history().journal();
    std::optional<uint64_t> frame;
    std::set<std::pair<size_t, size_t>> mid_script;  // tiers and instances
    for (auto it = journal.first_event_after(session.cycle()); it != journal.events().begin();) {
        if (waiting.empty() && mid_script.empty()) break;
        const session::ScriptEvent& event = *--it;
        const std::pair<size_t, size_t> thread(event.tier, event.instance);
        if (waiting.erase(event.position) > 0) {
            mid_script.insert(thread);
            // One run of a script stands for all its lines, but each pointer is stored on its own.
            const scripts::Script* script = before.script_of(event.position, event.base);
            for (size_t i = 0; script && i < script->lines.size(); ++i) {
                if (before.find(script->lines[i])->pointers.empty())
                    waiting.erase(script->lines[i]);
            }
        }
        if (!mid_script.contains(thread)) continue;
        frame = event.frame;
        if (event.begins_script || event.position == event.base) mid_script.erase(thread);
    }
    return frame;
}

std::optional<uint64_t> frame_before_fields(const session::Session& session,
                                            const scripts::Layout& layout,
                                            const std::set<scripts::Position>& bytes) {
    if (bytes.empty()) return std::nullopt;
    session::Trigger read{.on = session::Trigger::On::Read, .first = 0xFFFF, .last = 0};
    for (const scripts::Position byte : bytes) {
        read.first = std::min<uint16_t>(read.first, layout.address(byte));
        read.last = std::max<uint16_t>(read.last, layout.address(byte));
    }
    read.test = [&](const session::Signal& signal) {
        return bytes.contains(scripts::Position::of(signal.console, signal.access.address));
    };
    const auto cycle = session::find_last_hit(session.history(), read,
                                              session.history().first_cycle(), session.cycle());
    return cycle ? std::optional(session.history().journal().frame_at(*cycle)) : std::nullopt;
}

}  // namespace

void install_rom(session::Session& session, const std::shared_ptr<const Rom>& rom) {
    const std::shared_ptr<const Rom> old = session.console().rom();
    session.replace_rom(rom);
    if (!session.profile()) return;
    for (const scripts::Layout::RamCopy& copy : session.profile()->layout.ram_copies) {
        if (copy.source.end().value > old->prg.size()) continue;
        for (uint32_t i = 0; i < copy.source.size; ++i) {
            const uint32_t offset = copy.source.start.value + i;
            const auto address = static_cast<uint16_t>(copy.address + i);
            if (rom->prg[offset] == old->prg[offset]) continue;
            if (session.console().peek(address) != old->prg[offset]) continue;
            session.input().edit(history::MemoryEdit{Space::Cpu, address, rom->prg[offset]});
        }
    }
}

std::optional<uint64_t> frame_before_changes(const session::Session& session,
                                             const scripts::Listing& before, const Rom& after) {
    const ChangedLines changed = find_changed_lines(before, after);
    const auto scripts = frame_before_scripts(session, before, changed.instructions);
    const auto fields = frame_before_fields(session, before.profile().layout, changed.field_bytes);
    return scripts && fields ? std::min(scripts, fields) : scripts ? scripts : fields;
}

}  // namespace ringside::analysis
