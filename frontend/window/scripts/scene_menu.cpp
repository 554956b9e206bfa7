// Jumping to one of the scenes that the profile knows how to reach.
#include "window/scripts/scripts.h"
#include "window/shell/app.h"

namespace ringside::window {

void start_scene(App& app, const std::string& name) {
    game::LaunchOptions options = app.fresh_options();
    options.scene = name;
    app.reopen(options);
}

std::unique_ptr<Feature> make_scene_menu(App& app) {
    for (const scripts::Scene& scene : app.profile().scenes) {
        const auto is_present = [&app, name = scene.name] {
            const auto present = app.profile().current_scene(app.console());
            return present && app.profile().scenes[*present].name == name;
        };
        app.actions.add({.path = menu_path("Game/Go to scene", scene.title),
                         .run = [&app, name = scene.name] { start_scene(app, name); },
                         .checked = is_present,
                         .starts_group = &scene == &app.profile().scenes.front()});
    }
    return std::make_unique<Feature>();
}

}  // namespace ringside::window
