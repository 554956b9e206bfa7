// Opening, saving and closing the window's game.
#include <exception>
#include <utility>

#include "debugger/platform.h"
#include "debugger/text.h"
#include "window/shell/app.h"

namespace ringside::window {

void App::open(game::Launch launch) {
    later([this, launch = std::move(launch)] {
        leave_game([this, launch] {
            close_game();
            meet_game(launch);
            start_game(launch);
        });
    });
}

void App::reopen(const game::LaunchOptions& options) {
    game::Game same = game();
    same.warnings.clear();
    later([this, launch = game::launch(std::move(same), options)] {
        leave_game([this, launch] {
            close_game();
            start_game(launch);
        });
    });
}

void App::choose_region(std::optional<Region> region) {
    game_settings().region = region;
    asked_hardware_.region.reset();
    reopen(fresh_options());
}

game::LaunchOptions App::fresh_options() const {
    const game::LaunchOptions& first = launch_->options;
    return {.source = first.source,
            .hardware = asked_hardware_,
            .ram_fill = first.ram_fill,
            .sync = first.sync,
            .cheats = first.cheats,
            .paused = !session_->runner().is_running()};
}

void App::quit() {
    if (unsaved_.is_open()) {
        is_all_saved_ = save_work(&Feature::save).empty();
        is_quitting_ = true;
    } else if (!is_quitting_) {
        leave_game([this] { is_quitting_ = true; });
    }
}

void App::meet_game(const game::Launch& launch) {
    folder_.emplace(platform::user_data_folder(), launch.game);
    game_settings_.emplace(folder_->settings());
    for (const std::string& problem : {folder_->problem(), game_settings_->problem()}) {
        if (!problem.empty()) messages.fail(problem);
    }
    const auto by_name = settings.cheats.find(printable(launch.game.former_name));
    if (game_settings_->is_new() && by_name != settings.cheats.end()) {
        game_settings().cheats = by_name->second;
    }
    // What a movie has brought ends with it.
    asked_hardware_ = launch.options.movie.empty() ? launch.options.hardware : Hardware{};
    files.protect(launch.game.source);
    unedited_rom_ = launch.game.rom;
}

void App::start_game(game::Launch launch) {
    // The command line, a movie, a state and a session all come before the remembered region.
    const bool is_under_way = launch.history || !launch.options.state.empty();
    if (game_settings().region && !launch.options.hardware.region && !is_under_way) {
        game::LaunchOptions options = launch.options;
        options.hardware.region = game_settings().region;
        messages.attempt([&] { launch = game::launch(launch.game, options); });
    }
    launch_ = std::make_unique<game::Launch>(std::move(launch));
    session_ = game::start_session(*launch_);
    player.attach(*session_);
    player.preview();
    if (!launch_->options.paused) session_->runner().resume();
    platform.set_title(printable(game().name) + " - Ringside");
    for (const std::string& warning : game().warnings) messages.warn(warning);
    if (!game().profile_note.empty()) messages.warn(game().profile_note);

    contents_.emplace(*this);
}

// No request is waiting, so nothing but the file dialog can still call a feature that goes.
void App::change_profile() {
    files.cancel();
    contents_->remove_script_features();
    game().profile = std::exchange(next_profile_, nullptr);
    messages.attempt([&] { session_->set_profile(game().profile); });
    contents_->add_script_features();
}

void App::close_game() {
    next_profile_.reset();
    pending_.clear();
    actions.clear();
    files.cancel();
    event_filter = nullptr;
    dock.panels.clear();
    contents_.reset();
}

// One failure keeps nothing else from being saved. Returns what went wrong.
std::vector<std::string> App::save_work(void (Feature::*save)()) {
    std::vector<std::string> problems;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const std::exception& error) {
            messages.fail(problems.emplace_back(error.what()));
        }
    };
    for (const auto& feature : features()) attempt([&] { (*feature.*save)(); });
    attempt([&] { game_settings_->save(); });
    attempt([&] { stored_settings_.save(); });
    return problems;
}

void App::autosave() {
    constexpr double kSecondsAfterFailure = 2;
    // Not at every pixel of a drag.
    if (is_quitting_ || ImGui::IsAnyMouseDown() || ImGui::GetTime() < next_autosave_) return;
    if (!save_work(&Feature::autosave).empty()) {
        next_autosave_ = ImGui::GetTime() + kSecondsAfterFailure;
    }
}

void App::leave_game(const std::function<void()>& leave) {
    unsaved_.open(save_work(&Feature::save));
    is_all_saved_ = !unsaved_.is_open();
    if (is_all_saved_) return leave();
    session_->runner().pause();
    held_up_ = leave;
}

}  // namespace ringside::window
