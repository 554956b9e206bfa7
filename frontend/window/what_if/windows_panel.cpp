// One strip for each of the player's moves, coloured by what pressing it on each frame leads to.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "debugger/combat.h"
#include "debugger/search.h"
#include "window/shell/app.h"
#include "window/what_if/background.h"
#include "window/what_if/futures.h"
#include "window/what_if/strip_grid.h"
#include "window/what_if/what_if.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kLookAheadAction = "Tools/What if/Find the windows of the next blow";
constexpr const char* kReviewAction = "Tools/What if/Review the last attempt";

// By Outcome.
constexpr std::array kOutcomeInks{color::rgb(0x8C3640), color::kWarning, color::rgb(0x3FA9A5),
                                  color::kLine,         color::kGood,    color::kAccent,
                                  color::kCurrent};

class WindowsPanel : public Panel {
public:
    explicit WindowsPanel(App& app) : app_(app), session_(app.session()), background_(app) {
        app.actions.add({.path = kLookAheadAction, .shortcut = "Ctrl+Alt+W", .run = [this] {
                             session_.runner().pause(), ask_by_hand({});
                         }});
        app.actions.add(
            {.path = kReviewAction, .shortcut = "Ctrl+Alt+A", .run = [this] { review_by_hand(); }});
    }

    void update() override { background_.deliver(); }

    void draw() override {
        app_.actions.button(kLookAheadAction, "Next blow");
        ImGui::SameLine();
        app_.actions.button(kReviewAction, "Last attempt");
        ImGui::SameLine();
        ImGui::Checkbox("Follow the game", &follows_);
        tooltip("Look ahead at each pause, and review each move that you make");
        background_.draw_progress();
        follow();
        if (answer_) return draw_answer(*answer_);
        if (background_.is_running()) return placeholder("Trying each move on each frame…");
        placeholder(
            "Pause to see on which frames each move answers the next blow, or make a move to see "
            "how well you timed it.");
    }

private:
    struct Answer {
        scripts::ProfilePointer profile;
        search::Future start;
        combat::Strips strips;
        std::optional<combat::Attempt> attempt;
    };

    std::optional<combat::Attempt> attempt_within(uint64_t frames) const {
        const uint64_t now = session_.frame();
        return combat::last_attempt(
            *app_.profile().combat, now - std::min(frames, now - session_.history().first_frame()),
            now, [this](uint64_t frame) { return session_.input().pads_in(frame)[0]; });
    }

    void follow() {
        constexpr uint64_t kRecentFrames = 60;
        const bool has_settled = pause_.has_settled_anew(session_);
        const std::optional<combat::Attempt> attempt = attempt_within(kRecentFrames);
        if (is_playing_a_cell_ || !follows_) {
            is_playing_a_cell_ &= session_.runner().is_running();
            reviewed_ = attempt;
        } else if (attempt && attempt != reviewed_) {
            if (has_settled || session_.frame() > attempt->frame + combat::kFramesToFinishAMove)
                ask(attempt);
        } else if (has_settled && !attempt) {
            ask({});
        }
    }

    void review_by_hand() {
        const std::optional<combat::Attempt> attempt = attempt_within(3600);
        if (!attempt) throw Error("you have made no move in the last minute");
        ask_by_hand(attempt);
    }

    void ask_by_hand(std::optional<combat::Attempt> attempt) {
        app_.dock.choose_layout(kWhatIfLayout);
        app_.dock.show(kWindowsPanelName);
        pause_.has_settled_anew(session_);
        reviewed_ = attempt_within(3600);
        ask(attempt);
    }

    void ask(std::optional<combat::Attempt> attempt) {
        if (attempt) reviewed_ = attempt;
        const uint64_t end = attempt ? attempt->frame : session_.frame();
        const uint64_t lead = std::min(attempt ? combat::kFramesBeforeAttempt : 0,
                                       end - session_.history().first_frame());
        background_.start([this, attempt, start = future_at(session_, end - lead, end),
                           profile = session_.profile()](search::Search& search) {
            const auto frame = attempt ? std::optional(attempt->frame) : std::nullopt;
            const auto move = attempt ? std::optional(attempt->move) : std::nullopt;
            Answer answer{profile, start, combat::find_strips(start, profile, search, frame, move),
                          attempt};
            return [this, answer = std::move(answer)] { answer_ = answer; };
        });
    }

    void draw_answer(const Answer& answer) {
        const combat::Strips& strips = answer.strips;
        const std::vector<scripts::Move>& moves = answer.profile->combat->moves;
        {
            const WithFont font(Font::Large);
            fitted_text(headline(answer), answer.attempt ? color::kCurrent : color::kText);
        }
        const float room = (ImGui::GetContentRegionAvail().y - em(5.5F)) / moves.size();
        StripGrid grid(app_.shown_frame(strips.first), app_.shown_frame(strips.last),
                       std::clamp(room - ImGui::GetStyle().ItemSpacing.y, em(), em(2.2F)),
                       em(5.5F));
        for (size_t move = 0; move < moves.size(); ++move) {
            const std::optional<int64_t> hovered = grid.add_row(moves[move].name);
            draw_strip(answer, move, grid);
            if (!hovered) continue;
            grid.outline(*hovered, color::kText);
            take_mouse(answer, strips.rows[move][*hovered - app_.shown_frame(strips.first)]);
        }
        draw_legend();
    }

    std::string headline(const Answer& answer) const {
        const combat::Strips& strips = answer.strips;
        if (const std::optional<combat::Attempt>& attempt = answer.attempt) {
            return fmt::format(
                "{} on frame {}: {}", answer.profile->combat->moves[attempt->move].name,
                app_.shown_frame(attempt->frame), strips.verdict(attempt->move, attempt->frame));
        }
        if (!strips.blow) return "No blow comes in the next ten seconds";
        return fmt::format("The next blow arrives in frame {}", app_.shown_frame(*strips.blow));
    }

    void draw_strip(const Answer& answer, size_t move, const StripGrid& grid) const {
        const std::vector<combat::Strips::Cell>& row = answer.strips.rows[move];
        for (const combat::Strips::Cell& cell : row) {
            const search::Press& press = cell.trial.press;
            const int64_t frame = app_.shown_frame(press.frame);
            grid.fill(frame, frame, kOutcomeInks[static_cast<size_t>(cell.outcome)]);
            if (probe::is_on())
                grid.mark_for_probe(fmt::format("{} {}", press.move->name, frame), frame);
        }
        if (answer.attempt && answer.attempt->move == move) {
            grid.outline(app_.shown_frame(answer.attempt->frame), color::kText);
        }
        const auto frames = std::ranges::count(row, true, &combat::Strips::Cell::is_best);
        if (frames > 0) grid.add_remark(fmt::format("best on {}", frames));
    }

    void take_mouse(const Answer& answer, const combat::Strips::Cell& cell) {
        const search::Press& press = cell.trial.press;
        tooltip(fmt::format("{} on frame {}: {}\nDamage taken {}, dealt {}. Click to play it.",
                            press.move->name, app_.shown_frame(press.frame),
                            combat::outcome_name(cell.outcome), cell.exchange.damage_taken,
                            cell.exchange.damage_dealt));
        if (!ImGui::IsItemClicked()) return;
        constexpr uint64_t kFramesToWatch = 30;
        const uint64_t end = std::max(cell.trial.end, press.end()) + kFramesToWatch;
        const Console& before = answer.strips.before;
        app_.later([this, movie = search::movie_with(answer.start, {press}, end),
                    start = is_in_history(session_, before) ? before : answer.start.console] {
            background_.cancel();
            play_future(session_, start, movie);
            is_playing_a_cell_ = true;
        });
    }

    static void draw_legend() {
        ImGui::Spacing();
        ImGui::Dummy({em(7.5F), em()});
        for (size_t i = kOutcomeInks.size(); i-- > 0;) {
            const std::string_view name = combat::outcome_name(static_cast<combat::Outcome>(i));
            same_line_if_fits(text_size(name).x + em(2));
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(em(0.8F), em()),
                                                      kOutcomeInks[i]);
            draw_text(corner + ImVec2(em(1.1F), 0), name, color::kDim);
            ImGui::Dummy({text_size(name).x + em(1.7F), em()});
        }
    }

    App& app_;
    session::Session& session_;
    Background background_;
    PauseWatch pause_;
    std::optional<Answer> answer_;
    std::optional<combat::Attempt> reviewed_;
    bool follows_ = true;
    bool is_playing_a_cell_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_windows_panel(App& app) { return std::make_unique<WindowsPanel>(app); }

}  // namespace ringside::window
