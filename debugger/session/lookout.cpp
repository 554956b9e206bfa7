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

Lookout::Lookout(Duties duties, Playhead& playhead)
    : duties_(std::move(duties)), playhead_(playhead) {
    if (duties_.riders) {
        Observer::operator=(duties_.riders->traps());
        riders_ = duties_.riders->all();
    }
    for (const Trigger* trigger : duties_.triggers) {
        armed_.push_back({trigger, trigger->on_change && trigger->test({playhead.console})});
        set_traps(*trigger);
    }
    if (duties_.profile) start_tracing();
}

void Lookout::start_tracing() {
    tracer_.emplace(duties_.profile);
    tracer_->set_state(playhead_.trace);
    tracer_->on_fetch = std::bind_front(&Lookout::on_fetch, this);
    tracer_->on_start = [this](const Console& console, const ScriptStart& start) {
        for (Rider* rider : riders_) rider->on_script_start(console, start);
    };
    for (const Tier& tier : duties_.profile->tiers) {
        for (const Hook& hook : tier.hooks) set_trap(Trap::Execute, hook.address);
        for (const StartHook& start : tier.starts) set_trap(Trap::Execute, start.hook.address);
    }
}

void Lookout::advance(const Recording& recording, RunOptions options) {
    if (tracer_ || !armed_.empty() || !riders_.empty()) options.observer = this;
    recording.advance(playhead_, options);
    if (tracer_) playhead_.trace = tracer_->state();
    // What the last instruction or the frame's end has changed, no later instruction may see first.
    for (Armed& armed : armed_) {
        if (armed.trigger->on_change) armed.try_on({playhead_.console});
    }
    if (playhead_.in_frame) return;
    for (Rider* rider : riders_) rider->on_frame(playhead_.console);
    check(Trigger::On::Frame, {playhead_.console});
}

void Lookout::set_traps(const Trigger& trigger) {
    const std::optional<Trap> trap = trap_for(trigger.on);
    if (!trap) return;
    if (trigger.first == 0 && trigger.last == 0xFFFF) return set_trap_everywhere(*trap);
    for (int address = trigger.first; address <= trigger.last; address++) set_trap(*trap, address);
}

bool Lookout::Armed::try_on(const Signal& signal) {
    const bool passes = !trigger->test || trigger->test(signal);
    const bool had_passed = std::exchange(passed, passes);
    const bool fires = passes && !(trigger->on_change && had_passed);
    fired |= fires;
    return fires;
}

bool Lookout::check(Trigger::On on, const Signal& signal) {
    bool any = false;
    for (Armed& armed : armed_) {
        const Trigger& trigger = *armed.trigger;
        if (trigger.on != on) continue;
        if (signal.access.address < trigger.first || signal.access.address > trigger.last) continue;
        if (trigger.selects && !trigger.selects(*signal.script)) continue;
        any |= armed.try_on(signal);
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

void Lookout::on_fetch(const Console& console, const Fetch& fetch, const Instruction& instruction) {
    const Thread& thread = tracer_->state().thread(fetch.tier, fetch.instance);
    // The playhead's copy of the thread lags, and so still has the fetch before this one.
    std::optional<Fetch>& previous = playhead_.trace.threads[fetch.tier][fetch.instance].last;
    const ScriptEvent event{
        fetch,
        instruction.opcode,
        thread.start ? thread.start->id : -1,
        static_cast<uint8_t>(thread.call_depth),
        thread.start && (!previous || previous->cycle < thread.start->cycle),
        !duties_.journal.has_run_before(fetch.position, fetch.cycle),
    };
    previous = fetch;
    if (duties_.on_script) duties_.on_script(console, event, instruction);
    for (Rider* rider : riders_) rider->on_script(console, event, instruction);
    if (check(Trigger::On::Script, {.console = console, .script = &event})) stop();
}

void Lookout::on_execute(const Console& console, uint16_t address) {
    if (tracer_ && tracer_->is_trapped(Trap::Execute, address)) {
        tracer_->on_execute(console, address);
    }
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
