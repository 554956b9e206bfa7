// Choosing the console's region in place of the cart's, and its stricter faults. Both are
// remembered for the game.
#include <fmt/format.h>

#include <array>
#include <optional>

#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr std::array kRegionTitles{"NTSC", "PAL", "Dendy"};  // by Region

// The status bar names any region but NTSC, and says why.
class RegionBadge : public Feature {
public:
    explicit RegionBadge(App& app) : app_(app) {}

    void draw_status() override {
        const Region region = app_.console().region();
        const char* title = kRegionTitles[static_cast<size_t>(region)];
        probe::fact("region", title);
        const Hardware hardware = app_.console().hardware();
        if (hardware.ppu_warm_up || hardware.oam_decay) {
            ImGui::SameLine();
            badge("Strict", color::kDim);
            tooltip("See Game › Restart with stricter hardware");
        }
        const Rom& rom = *app_.game().rom;
        if (region == Region::Ntsc && rom.region == region) return;
        ImGui::SameLine();
        badge(title, color::kDim);
        const bool is_the_carts = region == rom.region;
        tooltip(fmt::format("Because {}. Game › Restart in region changes it",
                            is_the_carts ? rom.region_reason : "you, a movie or a state chose it"));
    }

private:
    App& app_;
};

void add_fault_action(App& app, const char* title, bool Hardware::*fault) {
    app.actions.add({.path = menu_path("Game/Restart with stricter hardware", title),
                     .run =
                         [&app, fault] {
                             Hardware wanted = app.console().hardware();
                             wanted.*fault = !(wanted.*fault);
                             app.choose_faults(wanted.ppu_warm_up, wanted.oam_decay);
                         },
                     .checked = [&app, fault] { return app.console().hardware().*fault; }});
}

}  // namespace

std::unique_ptr<Feature> make_region_menu(App& app) {
    const auto add = [&app](const std::string& title, std::optional<Region> region) {
        app.actions.add({.path = menu_path("Game/Restart in region", title),
                         .run = [&app, region] { app.choose_region(region); },
                         .checked =
                             [&app, region] {
                                 const Region now = app.console().region();
                                 const bool is_the_carts =
                                     !app.game_settings().region && now == app.game().rom->region;
                                 return region ? region == now && !is_the_carts : is_the_carts;
                             }});
    };
    const Rom& rom = *app.game().rom;
    const char* own = kRegionTitles[static_cast<size_t>(rom.region)];
    add(fmt::format("The cart's own ({})", own), std::nullopt);
    for (size_t i = 0; i < kRegionTitles.size(); ++i) add(kRegionTitles[i], static_cast<Region>(i));
    add_fault_action(app, "PPU warm-up", &Hardware::ppu_warm_up);
    add_fault_action(app, "OAM decay", &Hardware::oam_decay);
    return std::make_unique<RegionBadge>(app);
}

}  // namespace ringside::window
