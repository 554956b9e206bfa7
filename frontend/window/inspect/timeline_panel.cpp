// History as lanes on an axis of frames. The wheel zooms, a drag pans, and a click goes there.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "debugger/analysis.h"
#include "window/history/branch_overlay.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/inspect/timeline_canvas.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class TimelinePanel : public InspectorPanel {
public:
    TimelinePanel(App& app, Inspector& inspector, BranchChoice& compared)
        : InspectorPanel(app, inspector), timeline_(app.session()), overlay_(app, compared) {
        app.actions.add({.path = "Debug/Timeline/Zoom in",
                         .shortcut = "Ctrl+Up",
                         .run = [this] { zoom(0.5, session_.frame()); },
                         .repeats = true});
        app.actions.add({.path = "Debug/Timeline/Zoom out",
                         .shortcut = "Ctrl+Down",
                         .run = [this] { zoom(2, session_.frame()); },
                         .repeats = true});
        app.actions.add({.path = "Debug/Timeline/Show all of history",
                         .shortcut = "Ctrl+Shift+Down",
                         .run = [this] {
                             axis_.first = first_frame();
                             axis_.span = widest_span();
                         }});
        app.actions.add_toggle("Debug/Timeline/Forecast while paused", "Ctrl+Shift+Up", forecasts_);
    }

    void update() override { overlay_.update(); }
    void draw_status() override { overlay_.draw_status(); }

    void draw() override {
        const std::vector<analysis::Timeline::Lane>& lanes = timeline_.lanes();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const size_t rows = lanes.size() + 2;
        row_height_ = std::floor(std::clamp(room.y / rows, em(0.95F), em(2)));
        axis_.left = corner.x + em(6);
        axis_.right = std::max(corner.x + room.x, axis_.left + 1);
        follow();
        update_forecast();

        const ImVec2 end(axis_.right, corner.y + rows * row_height_);
        draw_names(lanes, corner);
        ImGui::SetCursorScreenPos({axis_.left, corner.y});
        const bool is_released =
            ImGui::InvisibleButton("lanes", end - ImVec2(axis_.left, corner.y));
        probe::mark("timeline lanes");
        probe::fact("timeline", fmt::format("{:.2f} {:.2f}", axis_.first, axis_.span));
        ImGui::PushClipRect({axis_.left, corner.y}, end, true);
        TimelineCanvas canvas(app_, ledger(), axis_, row_height_, overlay_.comparison() != nullptr);
        draw_lanes(canvas, lanes, corner.y);
        draw_playhead(corner.y, end.y);
        ImGui::PopClipRect();
        take_mouse(canvas.pointed(), is_released, corner.y);
    }

private:
    static constexpr uint64_t kForecastFrames = 240;
    static constexpr double kNarrowestSpan = 20;

    // These are the branch's own ends, which may lie beyond what history has indexed.
    uint64_t first_frame() const { return session_.history().tree().root().start.frame; }
    uint64_t last_frame() const { return session_.history().tree().current().end.frame; }
    uint64_t last_shown_frame() const {
        return std::max(last_frame(), overlay_.comparison() ? overlay_.comparison()->end_frame : 0);
    }

    double widest_span() const {
        return std::max<double>(last_shown_frame() - first_frame() + kForecastFrames,
                                FrameAxis().span);
    }

    void zoom(double factor, double about) {
        const double span = std::clamp(axis_.span * factor, kNarrowestSpan, widest_span());
        axis_.first = about - (about - axis_.first) * span / axis_.span;
        axis_.span = span;
    }

    // The view stays where the user left it until the console moves.
    void follow() {
        const double now = session_.frame();
        if (std::exchange(followed_cycle_, session_.cycle()) != session_.cycle()) {
            const double share = (now - axis_.first) / axis_.span;
            if (share < 0 || share > (session_.history().is_in_past() ? 1 : 0.8)) {
                axis_.first = now - axis_.span * 0.8;
            }
        }
        axis_.first = std::clamp<double>(axis_.first, first_frame(), last_shown_frame());
    }

    // It waits for a moment's calm, so that it never slows stepping.
    void update_forecast() {
        const auto source = std::tuple(session_.input().version(), session_.history().last_cycle(),
                                       forecasts_ && !overlay_.comparison());
        if (std::exchange(forecast_source_, source) != source || session_.runner().is_running()) {
            forecast_.clear();
            calm_since_ = ImGui::GetTime();
        }
        const bool is_wanted = std::get<bool>(source) && last_frame() < axis_.end() &&
                               last_frame() == session_.history().last_frame();
        if (is_wanted && forecast_.empty() && ImGui::GetTime() - calm_since_ > 0.2) {
            forecast_ = timeline_.forecast(kForecastFrames);
        }
    }

    void draw_names(const std::vector<analysis::Timeline::Lane>& lanes, ImVec2 at) const {
        at.y += std::round((row_height_ - em()) / 2);
        const auto name = [&](std::string_view words, ImU32 ink) {
            draw_text(at, elided(words, em(5.7F)), ink);
            at.y += row_height_;
        };
        name(profile().clock.value ? "frame, clock" : "frame", color::kDim);
        for (const analysis::Timeline::Lane& lane : lanes) {
            name(analysis::lane_name(profile(), lane), color::series(lane.tier));
        }
        name("input", color::kDim);
    }

    void draw_lanes(TimelineCanvas& canvas, const std::vector<analysis::Timeline::Lane>& lanes,
                    float top) {
        canvas.draw_axis(top);
        canvas.draw_unindexed(top + row_height_);
        for (size_t i = 0; i < lanes.size(); i++) {
            top += row_height_;
            canvas.draw_blocks(lanes[i], top, false);
            if (overlay_.comparison()) {
                canvas.draw_other_branch(*overlay_.comparison(), i, overlay_.title(), top);
            }
            if (i < forecast_.size()) canvas.draw_blocks(forecast_[i], top, true);
            if (lanes[i].instance != 0) continue;
            canvas.draw_patches(lanes[i].tier, top);
            if (lanes[i].tier == profile().bookkeeping.request_tier) canvas.draw_requests(top);
        }
        top += row_height_;
        canvas.draw_input(top);
        if (forecast_.empty()) return;
        draw_text({axis_.x_of(session_.history().last_frame()) + em(0.5F), top},
                  "forecast, with this input", color::kDim);
    }

    // What lies after it is shaded: resuming replaces that.
    void draw_playhead(float top, float bottom) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const auto x_of = [&](double frame) {
            return std::round(std::clamp(axis_.x_of(frame), axis_.left - 4, axis_.right + 4));
        };
        const float x = x_of(session_.frame() + (session_.history().present().in_frame ? 0.5 : 0));
        if (session_.history().is_in_past()) {
            canvas.AddRectFilled({x, top + row_height_}, {x_of(last_frame()), bottom},
                                 color::faded(color::kBackdrop, 0.4F));
        }
        canvas.AddRectFilled({x - 1, top}, {x + 1, bottom}, color::kCurrent);
    }

    void take_mouse(const std::optional<TimelineCanvas::Pointed>& pointed, bool is_released,
                    float top) {
        const ImGuiIO& io = ImGui::GetIO();
        const double under = axis_.frame_at(io.MousePos.x);
        const auto frame = static_cast<uint64_t>(std::max(under, 0.0));
        if (ImGui::IsItemActivated()) was_dragged_ = false;
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
            was_dragged_ = true;
            if (io.MouseClickedPos[0].y >= top + row_height_) {
                axis_.first += axis_.frame_at(io.MousePos.x - io.MouseDelta.x) - under;
            } else if (io.MouseDelta.x != 0) {
                app_.later([this, frame] { session_.runner().seek_frame(frame); });
            }
            return;
        }
        if (!ImGui::IsItemHovered()) return;
        if (io.MouseWheel != 0) zoom(std::pow(0.8, io.MouseWheel), under);
        const bool is_indexed =
            session_.history().first_frame() <= frame && frame <= session_.history().last_frame();
        tooltip(fmt::format(
            "Frame {}  {}{}", app_.shown_frame(frame),
            is_indexed
                ? analysis::clock_text(profile(), session_.history().journal().clock_at(frame))
            : frame > last_frame() ? "(to come)"
                                   : "",
            pointed ? '\n' + pointed->words : ""));
        if (!is_released || was_dragged_) return;
        pointed && pointed->act ? inspector_.go_to(*pointed->act) : go_to_frame(frame);
    }

    // A frame of the forecast is reached by playing on to it.
    void go_to_frame(uint64_t frame) {
        frame = std::min(frame, last_frame() + (forecast_.empty() ? 0 : kForecastFrames));
        app_.later([this, frame] {
            if (frame <= last_frame()) return session_.runner().seek_frame(frame);
            session_.runner().seek_cycle(UINT64_MAX);
            const auto has_come = [=](const session::Signal& at) {
                return at.console.frame() >= frame;
            };
            session_.runner().go(
                session::Direction::Forward,
                session::Trigger{.on = session::Trigger::On::Frame, .test = has_come});
            session_.runner().finish();
        });
    }

    analysis::Timeline timeline_;
    BranchOverlay overlay_;
    FrameAxis axis_;
    float row_height_ = 0;
    uint64_t followed_cycle_ = 0;
    bool was_dragged_ = false;

    bool forecasts_ = true;
    std::vector<analysis::Timeline::Lane> forecast_;
    std::tuple<uint64_t, uint64_t, bool> forecast_source_;
    double calm_since_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_timeline_panel(App& app, Inspector& inspector, BranchChoice& compared) {
    return std::make_unique<TimelinePanel>(app, inspector, compared);
}

}  // namespace ringside::window
