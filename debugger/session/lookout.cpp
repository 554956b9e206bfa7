#include "session/lookout.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace ringside {
namespace {

std::optional<Trap> trap_for(Trigger::On on) {
    switch (on) {
        case Trigger::On::Execute: return Trap::Execute;
        case Trigger::On::Read: return Trap::Read;
        case Trigger::On::Write: return Trap::Write;
        default: return std::nullopt;
    }
}

}  // namespace

void Riders::attach(Rider& rider) {
    if (std::ranges::count(all_, &rider) > 0) detach(rider);
    all_.push_back(&rider);
    merge_traps(rider);
}

void Riders::detach(Rider& rider) {
    std::erase(all_, &rider);
    traps_.clear_traps();
    for (const Rider* other : all_) merge_traps(*other);
}

void Riders::merge_traps(const Rider& rider) {
    for (const Trap trap : {Trap::Execute, Trap::Read, Trap::Write}) {
        for (int address = 0; address <= 0xFFFF; address++) {
            if (rider.is_trapped(trap, address)) traps_.set_trap(trap, address);
        }
    }
}

Lookout::Lookout(std::span<const Trigger* const> triggers, const Riders* riders,
                 const Console& console) {
    if (riders) {
        Observer::operator=(riders->traps());
        riders_ = riders->all();
    }
    for (const Trigger* trigger : triggers) {
        armed_.push_back({trigger, trigger->on_change && trigger->test({console})});
        set_traps(*trigger);
    }
}

void Lookout::set_traps(const Trigger& trigger) {
    const std::optional<Trap> trap = trap_for(trigger.on);
    if (!trap) return;
    if (trigger.first == 0 && trigger.last == 0xFFFF) return set_trap_everywhere(*trap);
    for (int address = trigger.first; address <= trigger.last; address++) set_trap(*trap, address);
}

bool Lookout::check(Trigger::On on, const Signal& signal) {
    bool any = false;
    for (Armed& armed : armed_) {
        const Trigger& trigger = *armed.trigger;
        if (trigger.on != on) continue;
        if (signal.access.address < trigger.first || signal.access.address > trigger.last) continue;
        if (trigger.selects && !trigger.selects(*signal.script)) continue;
        const bool passes = !trigger.test || trigger.test(signal);
        const bool passed = std::exchange(armed.passed, passes);
        if (passes && !(trigger.on_change && passed)) any = armed.fired = true;
    }
    return any;
}

std::vector<size_t> Lookout::take_fired() {
    std::vector<size_t> fired;
    for (size_t i = 0; i < armed_.size(); i++) {
        if (std::exchange(armed_[i].fired, false)) fired.push_back(i);
    }
    return fired;
}

void Lookout::on_frame(const Console& console) {
    for (Rider* rider : riders_) rider->on_frame(console);
    check(Trigger::On::Frame, {console});
}

void Lookout::on_execute(const Console& console, uint16_t address) {
    for (Rider* rider : riders_) {
        if (rider->is_trapped(Trap::Execute, address)) rider->on_execute(console, address);
    }
    if (check(Trigger::On::Execute, {console, {.address = address}})) stop();
}

void Lookout::on_read(const Console& console, const Access& access) {
    for (Rider* rider : riders_) {
        if (rider->is_trapped(Trap::Read, access.address)) rider->on_read(console, access);
    }
    if (check(Trigger::On::Read, {console, access})) stop();
}

void Lookout::on_write(const Console& console, const Access& access) {
    for (Rider* rider : riders_) {
        if (rider->is_trapped(Trap::Write, access.address)) rider->on_write(console, access);
    }
    if (check(Trigger::On::Write, {console, access})) stop();
}

void Lookout::on_interrupt(const Console& console, Interrupt interrupt) {
    for (Rider* rider : riders_) rider->on_interrupt(console, interrupt);
    if (check(Trigger::On::Interrupt, {console, {}, interrupt})) stop();
}

}  // namespace ringside
