// Looks for interpreters in the background, shows the evidence for each, and makes one a pane.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "debugger/discovery.h"
#include "debugger/game.h"
#include "window/discovery/branch_playback.h"
#include "window/discovery/discovery.h"
#include "window/editing/profile_file.h"
#include "window/shell/app.h"
#include "window/what_if/background.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

using discovery::Candidate;

constexpr const char* kSelfPlayAction = "Tools/Find scripts, playing by itself";

discovery::Progress progress_of(search::Search& search) {
    return [&search](float share) {
        constexpr uint64_t kSteps = 1000;
        search.throw_if_cancelled();
        search.begin_stage(kSteps);
        search.advance(static_cast<uint64_t>(share * kSteps));
    };
}

// The tier that has the candidate's name or hook, or that lists most of what it ran; or null.
const scripts::Tier* tier_that_follows(const Candidate& candidate,
                                       const scripts::Listing& listing) {
    const std::vector<scripts::Tier>& tiers = listing.profile().tiers;
    std::vector<size_t> listed(tiers.size());
    for (const discovery::Place& place : candidate.instructions) {
        const scripts::Line* line = listing.find(place.position);
        if (line && !line->is_data) ++listed[line->tier];
    }
    for (size_t i = 0; i < tiers.size(); ++i) {
        const auto is_shared = [&](const scripts::Hook& hook) {
            return std::ranges::count(candidate.wiring.hooks, hook.position,
                                      &discovery::Place::position) > 0;
        };
        const bool is_same = tiers[i].name.starts_with(candidate.name) &&
                             std::ranges::any_of(tiers[i].hooks, is_shared);
        if (is_same || 2 * listed[i] > candidate.instructions.size()) return &tiers[i];
    }
    return nullptr;
}

bool can_address(const scripts::Layout& layout, const auto& places) {
    return std::ranges::all_of(places, [&](const discovery::Place& place) {
        return layout.address(place.position) == place.address;
    });
}

class FindScriptsPanel : public Panel {
public:
    FindScriptsPanel(App& app, ProfileFile& file) : app_(app), file_(file), background_(app) {
        app.actions.add({.path = std::string(kFindScriptsAction),
                         .shortcut = "Ctrl+Alt+F",
                         .run = [this] { search_history(); },
                         .starts_group = true});
        app.actions.add({.path = kSelfPlayAction, .run = [this] { search_own_play(); }});
    }

    void update() override { background_.deliver(); }

    void draw_status() override {
        // A profile with no checksum knows only a part that many games share, such as the music.
        const scripts::ProfilePointer& profile = app_.session().profile();
        if (found_ || (profile && !profile->checksums.empty())) return;
        if (app_.dock.layout() == kPlayLayout || app_.dock.is_showing(kFindScriptsName)) return;
        ImGui::SameLine();
        if (link("Find scripts")) app_.actions.request(kFindScriptsAction);
        tooltip("Look for this game's own scripts in what you have played");
    }

    void draw() override {
        app_.actions.button(kFindScriptsAction, "Search my play");
        ImGui::SameLine();
        app_.actions.button(kSelfPlayAction, "Let it play by itself");
        background_.draw_progress();
        if (!found_ || found_->candidates.empty()) return placeholder(why_empty());
        if (!background_.is_running()) {
            ImGui::SameLine();
            fitted_text(fmt::format("From {} frames", frames_), color::kDim);
        }
        if (profile_ != app_.session().profile() || tiers_.empty()) match_tiers();
        ImGui::BeginChild("candidates",
                          {std::min(em(17), ImGui::GetContentRegionAvail().x / 2), 0});
        for (size_t i = 0; i < found_->candidates.size(); ++i) draw_candidate(i);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("evidence");
        for (const std::string& sentence : found_->candidates[selected_].evidence)
            wrapped_text(sentence);
        ImGui::EndChild();
    }

private:
    using Watch = std::function<discovery::Playback(const discovery::Progress&)>;

    const char* why_empty() const {
        if (background_.is_running())
            return "Following each byte that the game reads from its ROM. You can play on "
                   "meanwhile.";
        return found_ ? "No interpreter ran. Play further into the game, and search again."
                      : "Play for a minute or two. A search then finds the interpreters that ran, "
                        "and one click gives any of them a pane.";
    }

    void search_history() {
        start(0, [playback = playback_of_branch(app_.session().history())](
                     const discovery::Progress&) { return playback; });
    }

    // On a copy of the console, so history gains nothing.
    void search_own_play() {
        constexpr uint64_t kFrames = 7200;
        start(0.4F, [console = app_.console()](const discovery::Progress& progress) {
            return discovery::Playback::of(
                console, discovery::play_by_itself(console, kFrames, progress), kFrames);
        });
    }

    // Making the playback takes this share of the time.
    void start(float share, Watch watch) {
        app_.dock.choose_layout(kScriptsLayout);
        app_.dock.show(kFindScriptsName);
        auto symbols = std::make_shared<const formats::Symbols>(app_.session().symbols());
        background_.start([this, share, watch = std::move(watch),
                           symbols = std::move(symbols)](search::Search& search) {
            const discovery::Progress progress = progress_of(search);
            const discovery::Playback playback = watch(discovery::part_of(progress, 0, share));
            const auto found = std::make_shared<const discovery::Discovery>(
                discover(playback, symbols.get(), discovery::part_of(progress, share, 1)));
            return [this, found, frames = playback.frames] {
                found_ = found;
                frames_ = frames;
                selected_ = 0;
                tiers_.clear();
            };
        });
    }

    void match_tiers() {
        profile_ = app_.session().profile();
        tiers_.clear();
        for (const Candidate& candidate : found_->candidates) {
            tiers_.push_back(profile_ ? tier_that_follows(candidate, app_.session().listing_of({}))
                                      : nullptr);
        }
    }

    void draw_candidate(size_t index) {
        const Candidate& candidate = found_->candidates[index];
        const bool is_script = candidate.kind == Candidate::Kind::Script;
        const float room = ImGui::GetContentRegionAvail().x;
        const float button = em(6.6F);
        ImGui::PushID(static_cast<int>(index));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::Selectable(
                "##row", index == selected_, 0,
                {std::max(room - button - em(0.6F), em()), ImGui::GetFrameHeight()})) {
            selected_ = index;
        }
        tooltip(candidate.name +
                (is_script ? "" : "\nThis looks like data, such as text or packed pictures"));
        draw_text(corner + ImGui::GetStyle().FramePadding,
                  elided(candidate.name, room - button - em()),
                  is_script ? color::kText : color::kDim);
        ImGui::SameLine(room - button);
        if (const scripts::Tier* tier = tiers_[index]) {
            ImGui::AlignTextToFramePadding();
            fitted_text(tier->name.starts_with(candidate.name) ? "has a pane" : "is " + tier->title,
                        color::series(tier - profile_->tiers.data()));
        } else {
            ImGui::BeginDisabled(background_.is_running());
            if (ImGui::Button("Make a pane", {button, 0}))
                app_.later([this, index] { add_tier(index); });
            ImGui::EndDisabled();
            probe::mark(fmt::format("make a pane of candidate {}", index + 1));
        }
        ImGui::PopID();
    }

    // Beside other tiers it must count banks as their profile does, unless that has guessed wrong.
    void add_tier(size_t index) {
        selected_ = index;
        discovery::Discovery found = *found_;
        Candidate& candidate = found.candidates[index];
        bool sets_banks = false;
        if (profile_) {
            const scripts::Layout& layout = profile_->layout;
            const bool has_hooks = can_address(layout, candidate.wiring.hooks);
            sets_banks =
                layout.is_guessed && !(has_hooks && can_address(layout, candidate.instructions));
            if (!has_hooks && !sets_banks) {
                throw Error(
                    "Its code ran at an address where the profile's [cart] does not put that bank");
            }
            if (!sets_banks) found.layout = layout;
            while (std::ranges::count(profile_->tiers, candidate.name, &scripts::Tier::name) > 0)
                candidate.name += "_2";
        }
        background_.start([this, index, sets_banks, found = std::move(found),
                           name = app_.game().name](search::Search&) {
            return [this, sets_banks, draft = draft_profile(found, name, {&index, 1})] {
                const std::string text =
                    sets_banks ? game::with_drafted_banks(file_.text(), draft) : file_.text();
                file_.replace(text.empty() ? draft : game::with_drafted_tiers(text, draft),
                              ProfileChange::Any);
            };
        });
    }

    App& app_;
    ProfileFile& file_;
    Background background_;
    std::shared_ptr<const discovery::Discovery> found_;
    uint64_t frames_ = 0;
    size_t selected_ = 0;
    scripts::ProfilePointer profile_;
    std::vector<const scripts::Tier*> tiers_;  // of that profile, by candidate
};

}  // namespace

std::unique_ptr<Panel> make_find_scripts_panel(App& app, ProfileFile& file) {
    return std::make_unique<FindScriptsPanel>(app, file);
}

}  // namespace ringside::window
