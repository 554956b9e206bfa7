// A session's input and edits, and what they do to its history.
#include "session/session.h"

#include <utility>

namespace ringside {
namespace {

Playhead first_playhead(Console console, const ProfilePointer& profile) {
    return {std::move(console), false, profile ? TraceState(*profile) : TraceState()};
}

}  // namespace

Session::Session(Console console, ProfilePointer profile)
    : now_(first_playhead(std::move(console), profile)),
      profile_(std::move(profile)),
      symbol_names_(profile_ ? &profile_->names : nullptr),
      rom_(now_.console.rom()),
      snapshots_(now_),
      journal_(now_.console, profile_),
      last_cycle_(cycle()) {}

void Session::set_output(Picture* picture, Sound* sound) {
    picture_ = picture;
    sound_ = sound;
}

void Session::set_profile(ProfilePointer profile) {
    profile_ = std::move(profile);
    define_symbols();
    listings_ = {};
    now_.trace = profile_ ? TraceState(*profile_) : TraceState();
    if (!playing_movie_) take_over();
    begin_history();
    breakpoints_.refresh();
}

void Session::set_symbols(std::shared_ptr<const Symbols> symbols) {
    symbols_ = std::move(symbols);
    define_symbols();
    breakpoints_.refresh();
}

void Session::define_symbols() {
    symbol_names_ = Names(profile_ ? &profile_->names : nullptr);
    symbols_->define_in(symbol_names_);
}

const Listing& Session::listing_of(std::optional<size_t> scene) const {
    return listings_.of(profile_, console().rom(), scene);
}

void Session::set_pads(const Pads& pads) {
    if (std::exchange(live_pads_, pads) != pads) input_version_++;
}

void Session::play(const Movie& movie) {
    input_version_++;
    forget_future();
    recording_.play(movie, now_);
    live_pads_ = movie.held_after;
    playing_movie_ = true;
}

void Session::take_over() {
    if (is_in_past() || playing_movie_) recording_.forget_input_after(now_);
    if (std::exchange(playing_movie_, false)) input_version_++;
    forget_future();
}

void Session::press(ConsoleSwitch pressed) {
    take_over();
    recording_.press(pressed, now_, live_pads_);
    input_version_++;
}

Movie Session::recorded_movie() const { return recording_.up_to(frame()); }

void Session::poke(Space space, size_t address, uint8_t value) {
    edit([=](Console& console) { console.poke(space, address, value); });
}

void Session::set_registers(const Registers& registers) {
    edit([=](Console& console) { console.set_registers(registers); });
}

void Session::set_cheats(std::vector<Cheat> cheats) {
    edit([=](Console& console) { console.set_cheats(cheats); });
    cheats_ = std::move(cheats);
}

void Session::replace_rom(std::shared_ptr<const Rom> rom) {
    Console(console()).replace_rom(rom);  // refuses before anything is forgotten
    playing_movie_ |= is_in_past();
    edit([=](Console& console) { console.replace_rom(rom); });
    rom_ = std::move(rom);
    breakpoints_.refresh();
}

void Session::edit(const Recording::Edit& change) {
    playing_movie_ ? forget_future() : take_over();
    change(now_.console);
    recording_.add(cycle(), change);
    snapshots_.amend(now_);
    input_version_++;
}

void Session::restart(Console console) {
    now_ = first_playhead(std::move(console), profile_);
    rom_ = now_.console.rom();
    recording_.forget_input_after(now_);
    playing_movie_ = false;
    begin_history();
}

void Session::begin_history() {
    recording_.forget_edits_before(UINT64_MAX);
    snapshots_ = Snapshots(now_);
    journal_ = Journal(now_.console, profile_);
    for (Recorder* recorder : recorders_.all()) recorder->forget_after(0);
    last_cycle_ = cycle();
    history_version_++;
    halt_.reset();
    if (course_ && course_->hurries) pause();
}

void Session::load_state(std::span<const uint8_t> state) {
    Console loaded = console();
    loaded.replace_rom(rom_);
    if (cheats_) loaded.set_cheats(*cheats_);
    loaded.load_state(state);
    restart(std::move(loaded));
}

void Session::forget_future() {
    if (!is_in_past()) return;
    last_cycle_ = cycle();
    history_version_++;
    recording_.count_rerecord();
    snapshots_.forget_after(cycle());
    journal_.forget_after(cycle());
    for (Recorder* recorder : recorders_.all()) recorder->forget_after(cycle());
    if (!recording_.forget_edits_after(cycle())) return;
    edit([rom = rom_, cheats = cheats_](Console& console) {
        console.replace_rom(rom);
        if (cheats) console.set_cheats(*cheats);
    });
}

void Session::set_budget(size_t bytes) {
    budget_ = bytes;
    if (!is_in_past()) keep_within_budget();
}

size_t Session::history_bytes() const {
    size_t bytes = snapshots_.bytes() + journal_.bytes() + recording_.bytes();
    for (const Recorder* recorder : recorders_.all()) bytes += recorder->bytes();
    return bytes;
}

void Session::keep_within_budget() {
    while (history_bytes() > budget_ && snapshots_.shrink()) {
        recording_.forget_edits_before(first_cycle());
        journal_.forget_before(first_cycle());
        for (Recorder* recorder : recorders_.all()) recorder->forget_before(first_cycle());
    }
}

}  // namespace ringside
