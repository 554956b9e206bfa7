// Finds the smallest change of input that reaches a goal, then plays it or saves it as a movie.
#include <algorithm>

#include "debugger/combat.h"
#include "debugger/formats.h"
#include "debugger/game.h"
#include "debugger/search.h"
#include "debugger/text.h"
#include "window/shell/app.h"
#include "window/what_if/background.h"
#include "window/what_if/futures.h"
#include "window/what_if/what_if.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kManipulateAction = "Tools/What if/Search for an input that reaches the goal";
constexpr const char* kPlayFoundAction = "Tools/What if/Play the input that was found";
constexpr const char* kSaveFoundAction = "Tools/What if/Save it as a movie...";

void form_label(const char* words) {
    ImGui::AlignTextToFramePadding();
    text(words, color::kDim);
    ImGui::SameLine(em(10));
}

void form_number(const char* label, int& value, int lowest, int highest, const char* unit) {
    form_label(label);
    ImGui::PushID(label);
    ImGui::SetNextItemWidth(em(9));
    ImGui::InputInt("##number", &value);
    ImGui::PopID();
    value = std::clamp(value, lowest, highest);
    ImGui::SameLine();
    text(unit, color::kDim);
}

class ManipulationPanel : public Panel {
public:
    explicit ManipulationPanel(App& app) : app_(app), background_(app) {
        const auto has_plan = [this] { return plan_.has_value(); };
        app.actions.add({.path = kManipulateAction,
                         .shortcut = "Ctrl+Alt+M",
                         .run = [this] { search_for_goal(); },
                         .starts_group = true});
        app.actions.add({.path = kPlayFoundAction,
                         .run = [this] { play_future(app_.session(), plan_->start, plan_->movie); },
                         .enabled = has_plan});
        app.actions.add(
            {.path = kSaveFoundAction, .run = [this] { ask_where(); }, .enabled = has_plan});
    }

    void update() override { background_.deliver(); }

    void draw() override {
        form_label("Goal");
        if (text_field("##goal", "An expression that is to come true", goal_, em(30))) {
            app_.actions.request(kManipulateAction);
        }
        probe::mark("goal");
        form_label("Buttons to try");
        const bool has_moves = app_.session().profile() && app_.profile().combat;
        text_field("##moves", has_moves ? "Buttons or moves, with commas" : "Buttons, with commas",
                   moves_, em(30));
        form_number("Hold each for", hold_, 1, formats::kMaxPressFrames, "frames");
        form_number("Press within", range_, 1, 3600, "frames from now");
        form_number("Then wait up to", horizon_, 0, 36'000, "frames for the goal");
        form_number("At most", presses_, 1, search::ManipulationQuery::kMaxPresses, "presses");
        app_.actions.button(kManipulateAction, "Search");
        ImGui::SameLine();
        app_.actions.button(kPlayFoundAction, "Play it");
        ImGui::SameLine();
        app_.actions.button(kSaveFoundAction, "Save movie");
        background_.draw_progress();
        ImGui::Spacing();
        wrapped_text(finding_, plan_ ? color::kGood : color::kDim);
    }

private:
    struct Plan {
        Console start;
        formats::Movie movie;
        Expression goal;
    };

    void search_for_goal() {
        app_.dock.choose_layout(kWhatIfLayout);
        app_.dock.show(kManipulationPanelName);
        if (trim(goal_).empty()) return;
        session::Session& session = app_.session();
        session.runner().pause();
        const search::ManipulationQuery query{
            .goal = Expression(goal_, session.names()),
            .moves = combat::parse_moves(moves_, hold_, session.profile().get()),
            .first = session.frame(),
            .last = session.frame() + range_ - 1,
            .horizon = static_cast<uint64_t>(horizon_),
            .presses = static_cast<size_t>(presses_)};
        plan_.reset();
        finding_.clear();
        background_.start([this, query, future = present_future(session),
                           origin = app_.launch().origin](
                              search::Search& search) -> Background::Delivery {
            const std::optional<search::Manipulation> found =
                search::find_manipulation(future, query, search);
            if (!found) return [this] { finding_ = "Nothing that was tried reaches the goal."; };
            const Plan plan{future.console,
                            search::movie_with(future, found->presses, found->reached_at),
                            query.goal};
            return [this, plan, words = found->text(origin)] { plan_ = plan, finding_ = words; };
        });
    }

    void ask_where() {
        app_.files.ask(
            {"Save the movie",
             {".fm2"},
             [this, plan = *plan_](const std::filesystem::path& path) { save_movie(plan, path); },
             "manipulation.fm2"});
    }

    // A movie starts at power-on, and holds neither saved states nor edits.
    void save_movie(Plan plan, const std::filesystem::path& path) {
        Console console(plan.start.rom(), plan.start.hardware());
        console.set_cheats(plan.start.cheats());
        formats::note_hardware(plan.movie, console);
        background_.start([this, plan, console, path](search::Search& search) {
            if (!search::reaches_goal(console, plan.movie, plan.goal, search)) {
                throw Error(
                    "no movie from power-on repeats this run: a state was loaded, or memory was "
                    "edited");
            }
            return [this, path, movie = plan.movie] {
                game::write_movie(path, movie, app_.game());
                app_.messages.say("Wrote " + path.filename().string());
            };
        });
    }

    App& app_;
    Background background_;
    std::string goal_;
    std::string moves_ = search::ManipulationQuery::kUsualMoves;
    int hold_ = 1;
    int range_ = 60;
    int horizon_ = 600;
    int presses_ = 1;
    std::optional<Plan> plan_;
    std::string finding_ = "Finds the fewest and earliest presses that make the goal come true.";
};

}  // namespace

std::unique_ptr<Panel> make_manipulation_panel(App& app) {
    return std::make_unique<ManipulationPanel>(app);
}

}  // namespace ringside::window
