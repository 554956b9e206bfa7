#include "window/shell/app.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <span>
#include <thread>
#include <utility>
#include <variant>

#include "debugger/formats.h"
#include "debugger/text.h"
#include "window/shell/chrome.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

std::string_view debugging_layout(const game::Game& game) {
    if (game.symbols->source().is_empty()) return game.profile ? kScriptsLayout : kMachineLayout;
    // A built-in profile with no scenes is only that of the game's music driver.
    const bool is_about_scripts =
        game.profile && (!game.source.profile.empty() || !game.profile->scenes.empty());
    return is_about_scripts ? kScriptsLayout : kSourceLayout;
}

}  // namespace

App::App(game::Launch launch, lua::ScriptOptions script, Remote* driver)
    : lua_options(std::move(script)), remote(driver) {
    if (!stored_settings_.problem().empty()) messages.fail(stored_settings_.problem());
    meet_game(launch);
    if (launch.options.debug) dock.choose_layout(debugging_layout(launch.game));
    if (launch.options.debug && wants_lua) dock.choose_layout(kLuaLayout);
    start_game(std::move(launch));
}

App::~App() {
    if (!is_quitting_) save_work(&Feature::save);
    close_game();
}

int64_t App::shown_frame(uint64_t frame) const {
    return static_cast<int64_t>(frame) - static_cast<int64_t>(launch_->origin);
}

bool App::is_replayable() const {
    const history::Tree& tree = session_->history().tree();
    const auto changes_state = [](const history::TimedEdit& timed) {
        return std::holds_alternative<history::MemoryEdit>(timed.edit) ||
               std::holds_alternative<history::RegistersEdit>(timed.edit);
    };
    const auto made = std::span(tree.recording().edits).first(session_->history().present().edits);
    return tree.root().origin->is_from_power_on && std::ranges::none_of(made, changes_state);
}

void App::jump_to(const Console& console, const std::optional<formats::Movie>& way_there) {
    session_->jump_to(console, way_there);
    player.preview();
}

void App::switch_to(history::BranchId branch, uint64_t cycle) {
    session_->switch_to(branch, cycle);
    if (session_->cycle() == session_->history().first_cycle()) player.preview();
}

bool App::run() {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    auto last_picture = Clock::now();
    while (!is_quitting_) {
        if (session_->runner().is_running() || player.rewinds) keep_awake();
        if (lively_pictures_ > 0) {
            --lively_pictures_;
        } else {
            SDL_WaitEventTimeout(nullptr, 100);
            last_picture =
                Clock::now() - std::chrono::milliseconds(10);  // the wait is not game time
        }
        // Where the driver does not wait for the screen, this does.
        const double refresh_rate = platform.refresh_rate();
        std::this_thread::sleep_until(last_picture + Seconds(0.9 / refresh_rate));
        const auto now = Clock::now();
        const Seconds elapsed = now - std::exchange(last_picture, now);

        for (const SDL_Event& event : platform.take_events()) handle(event);
        run_requests();
        messages.attempt([&] { player.advance(elapsed.count(), refresh_rate); });
        draw();
        autosave();
    }
    if (!platform.is_full_screen()) {
        settings.window_width = platform.size().x;
        settings.window_height = platform.size().y;
    }
    messages.attempt([&] { stored_settings_.save(); });
    return is_all_saved_;
}

void App::handle(const SDL_Event& event) {
    keep_awake();
    if (event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP) ++releases_;
    if (event_filter && event_filter(event)) return;
    give_imgui(event);
    std::optional<std::string> news;
    switch (event.type) {
        case SDL_QUIT: quit(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle_key(event.key); break;
        case SDL_JOYDEVICEADDED: news = controls.plug(event.jdevice.which); break;
        case SDL_JOYDEVICEREMOVED: news = controls.unplug(event.jdevice.which); break;
        case SDL_DROPFILE:
            later([this, path = std::string(event.drop.file)] { offer_file(path); });
            SDL_free(event.drop.file);
            break;
        default: break;
    }
    if (news) messages.say(*news);
}

void App::handle_key(const SDL_KeyboardEvent& key) {
    const SDL_Scancode code = key.keysym.scancode;
    if (key.state == SDL_RELEASED) {
        controls.release(code);
        actions.release_key(code);
        return;
    }
    const bool is_typing = ImGui::GetIO().WantTextInput || is_keyboard_claimed_;
    const bool is_command = (key.keysym.mod & (KMOD_CTRL | KMOD_ALT)) != 0;
    const bool is_function_key = code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12;
    if (is_dialog_open()) return;
    if (ImGui::GetIO().WantTextInput && !is_function_key && is_for_text_fields(key.keysym)) return;
    if (is_typing && !is_command && !is_function_key) return;
    if (!is_command && controls.press(code)) return;
    actions.press_key(code, chord_of(key.keysym), key.repeat != 0);
}

void App::offer_file(const std::filesystem::path& path) {
    for (size_t left = features().size(); left > 0; --left) {
        if (features()[left - 1]->take_file(path)) return;
    }
}

void App::run_requests() {
    for (bool has_more = true; has_more;) messages.attempt([&] { has_more = actions.run_next(); });
    while (!pending_.empty()) {
        const std::function<void()> work = std::move(pending_.front());
        pending_.erase(pending_.begin());
        messages.attempt(work);
        keep_awake();
    }
    if (next_profile_) change_profile();
}

void App::draw() {
    platform.begin_picture(settings.text_percent / 100.0F);
    is_keyboard_claimed_ = false;
    for (const auto& feature : features()) {
        messages.attempt([&] { unwinding_imgui([&] { feature->update(); }); });
    }
    draw_chrome(*this);
    if (auto chosen = files.draw()) later(std::move(chosen));
    switch (unsaved_.draw()) {
        case UnsavedDialog::Answer::TryAgain:
            later([this, leave = held_up_] { leave_game(leave); });
            break;
        case UnsavedDialog::Answer::Lose: later(held_up_); break;
        case UnsavedDialog::Answer::None: break;
    }
    tell_probe();
    platform.end_picture();
    probe::publish();
}

void App::tell_probe() const {
    if (!probe::is_on()) return;
    const ImVec2 mouse = ImGui::GetMousePos();
    probe::fact("picture", std::to_string(ImGui::GetFrameCount()));
    probe::fact("releases", std::to_string(releases_));
    probe::fact("mouse", fmt::format("{:.0f} {:.0f}", mouse.x, mouse.y));
    probe::fact("game", launch_->game.name);
    probe::fact("folder", printable(folder_->path().filename().string()));
    probe::fact("layout", dock.layout());
    probe::fact("running", session_->runner().is_running() ? "yes" : "no");
    probe::fact("frame", std::to_string(shown_frame(session_->frame())));
    probe::fact("cycle", std::to_string(session_->cycle()));
}

}  // namespace ringside::window
