#include "window/inspect/timeline_canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/analysis.h"
#include "debugger/formats.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

// The smallest of 1, 2, 5, 10, 20... that is at least this.
int64_t round_step(double at_least) {
    for (int64_t power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (power * factor >= at_least) return power * factor;
        }
    }
}

std::string held_text(const Pads& pads) {
    std::string words = formats::button_columns(pads[0]);
    if (pads[1]) words += " | " + formats::button_columns(pads[1]);
    std::erase(words, '.');
    return words;
}

}  // namespace

TimelineCanvas::TimelineCanvas(App& app, const analysis::Ledger& ledger, const FrameAxis& axis,
                               float row_height, bool has_strips)
    : app_(app),
      session_(app.session()),
      ledger_(ledger),
      profile_(ledger.profile()),
      axis_(axis),
      row_height_(row_height),
      bar_height_(has_strips ? std::round(row_height * 0.75F) : row_height),
      canvas_(*ImGui::GetWindowDrawList()) {}

template <typename Records, typename FrameOf, typename Draw>
void TimelineCanvas::sweep(const Records& records, FrameOf frame_of, float pixels,
                           Draw draw) const {
    const double gap = axis_.frame_at(axis_.left + pixels) - axis_.first;
    double next = axis_.first;
    for (auto record = records.begin();; ++record) {
        const auto is_passed = [&](const auto& it) { return std::invoke(frame_of, it) < next; };
        if (record != records.end() && is_passed(*record)) {
            record = std::partition_point(record, records.end(), is_passed);
        }
        if (record == records.end()) return;
        if (draw(*record)) next = std::invoke(frame_of, *record) + gap;
        if (std::invoke(frame_of, *record) > axis_.end()) return;
    }
}

bool TimelineCanvas::draw_bar(double from, double to, float top, ImU32 ink,
                              const std::string& words) {
    const ImVec2 corner(std::max(axis_.x_of(from), axis_.left), top + 1);
    const float right = std::min(axis_.x_of(to) - 1, axis_.right);
    const ImVec2 end(std::max(right, corner.x + 1), top + bar_height_);
    canvas_.AddRectFilled(corner, end, ink);
    if (end.x - corner.x > std::min(em(2.5F), text_size(words).x + em(0.4F))) {
        draw_text({corner.x + em(0.3F), std::ceil(top + (bar_height_ - em()) / 2)},
                  elided(words, end.x - corner.x - em(0.3F)));
    }
    return ImGui::IsMouseHoveringRect(corner, end);
}

bool TimelineCanvas::draw_mark(Shape shape, uint64_t frame, float top, ImU32 ink) {
    const float x = std::round(axis_.x_of(frame + 0.5));
    const float r = std::round(em(0.28F));
    const float bottom = top + row_height_;
    if (shape == Shape::Tick) {
        canvas_.AddRectFilled({x - 1, bottom - r}, {x + 1, bottom}, ink);
    } else if (shape == Shape::Flag) {
        canvas_.AddTriangleFilled({x - r - 1, top}, {x + r + 1, top}, {x, top + 2 * r}, ink);
    } else {
        const float y = bottom - r;
        canvas_.AddQuadFilled({x, y - r}, {x + r, y}, {x, y + r}, {x - r, y}, ink);
    }
    const float middle = top + row_height_ / 2;
    const bool is_high = shape == Shape::Flag;
    return ImGui::IsMouseHoveringRect({x - r, is_high ? top : middle},
                                      {x + r, is_high ? middle : bottom});
}

void TimelineCanvas::draw_axis(float top) {
    const int64_t step = round_step(axis_.frame_at(axis_.left + em(7.5F)) - axis_.first);
    const int64_t origin = -app_.shown_frame(0);
    for (auto shown = static_cast<int64_t>(std::ceil((axis_.first - origin) / step)) * step;
         shown + origin < axis_.end(); shown += step) {
        const int64_t frame = shown + origin;
        const float x = std::round(axis_.x_of(frame));
        canvas_.AddLine({x, top}, {x, canvas_.GetClipRectMax().y}, color::kRaised);
        const ImVec2 end = draw_text({x + em(0.3F), top}, std::to_string(shown), color::kDim);
        if (frame < static_cast<int64_t>(session_.history().first_frame())) continue;
        if (frame > static_cast<int64_t>(session_.history().last_frame())) continue;
        draw_text(end + ImVec2(em(0.5F), 0),
                  analysis::clock_text(profile_, session_.history().journal().clock_at(frame)));
    }
}

void TimelineCanvas::draw_blocks(const analysis::Timeline::Lane& lane, float top,
                                 bool is_forecast) {
    const ImU32 ink = color::faded(color::series(lane.tier), is_forecast ? 0.16F : 0.38F);
    sweep(lane.blocks, &analysis::Timeline::Block::end_frame, 2,
          [&](const analysis::Timeline::Block& block) {
              if (block.frame > axis_.end()) return false;
              const bool has_room =
                  axis_.x_of(block.end_frame) - axis_.x_of(block.frame) > em(1.5F);
              if (draw_bar(block.frame, block.end_frame, top, ink,
                           has_room ? analysis::block_name(session_, block) : "")) {
                  pointed_ = {fmt::format(
                      "{} {}\nfrom frame {}, for {}", profile_.tiers[lane.tier].name,
                      analysis::block_name(session_, block), app_.shown_frame(block.frame),
                      analysis::frames_text(block.end_frame - block.frame))};
              }
              return true;
          });
    draw_choices(lane, top, is_forecast);
}

void TimelineCanvas::draw_choices(const analysis::Timeline::Lane& lane, float top,
                                  bool is_forecast) {
    const ImU32 ink = color::faded(color::kText, is_forecast ? 0.5F : 1);
    sweep(lane.choices, &session::ScriptEvent::frame, 4, [&](const session::ScriptEvent& choice) {
        if (draw_mark(Shape::Diamond, choice.frame, top, ink)) {
            const analysis::Act act = analysis::act_of(session_, choice);
            pointed_ = {fmt::format("Random choice by {}\n{}", analysis::actor_text(profile_, act),
                                    analysis::choice_text(session_, choice)),
                        is_forecast ? std::nullopt : std::optional(act)};
        }
        return true;
    });
}

void TimelineCanvas::draw_other_branch(const analysis::Comparison& comparison, size_t lane,
                                       const std::string& title, float top) {
    const float bottom = top + row_height_;
    const float strip = top + bar_height_ + 1;
    const auto x_of = [&](double frame) {
        return std::clamp(axis_.x_of(frame), axis_.left - em(), axis_.right + em());
    };
    const analysis::Timeline::Lane& theirs = comparison.lanes[lane];
    sweep(theirs.blocks, &analysis::Timeline::Block::end_frame, 2,
          [&](const analysis::Timeline::Block& block) {
              const ImVec2 corner(x_of(block.frame), strip);
              const ImVec2 end(std::max(x_of(block.end_frame) - 1, corner.x + 1), bottom);
              canvas_.AddRectFilled(corner, end, color::faded(color::series(theirs.tier), 0.85F));
              if (ImGui::IsMouseHoveringRect(corner, end)) {
                  pointed_ = {fmt::format("On {}: {}\nfrom frame {}, for {}", title,
                                          analysis::block_name(session_, block),
                                          app_.shown_frame(block.frame),
                                          analysis::frames_text(block.end_frame - block.frame))};
              }
              return true;
          });

    const auto& difference = comparison.differences[lane];
    if (!difference) return;
    const float x = std::round(x_of(difference->frame + 0.5));
    const ImVec2 corner(x - em(0.4F), top + 1);
    const ImVec2 end(x + em(0.4F), bottom);
    canvas_.AddRectFilled(corner, end, color::kBad, em(0.15F));
    draw_text((corner + end - text_size("≠")) * 0.5F, "≠", color::kBackdrop);
    probe::mark(fmt::format("{} differs at {}", analysis::lane_name(profile_, theirs),
                            app_.shown_frame(difference->frame)),
                corner, end);
    if (!ImGui::IsMouseHoveringRect(corner, end)) return;
    const auto words = [&](const std::optional<session::ScriptEvent>& event) {
        if (!event) return std::string("nothing more");
        const scripts::Line* line = session_.listing_of({}).find(event->position);
        return fmt::format("{} {} in frame {}", profile_.layout.text(event->position),
                           line ? line->text : "", app_.shown_frame(event->frame));
    };
    pointed_ = {fmt::format("The first difference\nHere: {}\nOn {}: {}", words(difference->ours),
                            title, words(difference->theirs))};
}

void TimelineCanvas::draw_unindexed(float top) {
    const session::History& past = session_.history();
    const char* const words = "Click to go there and see its scripts";
    const float left = axis_.x_of(past.first_frame());
    const float right = axis_.x_of(past.last_frame());
    if (past.tree().root().start.frame < past.first_frame() && left > axis_.left) {
        draw_text({axis_.left, top}, elided(words, left - axis_.left), color::kDim);
    }
    if (past.tree().current().end.frame > past.last_frame() && right < axis_.right) {
        draw_text({std::max(right, axis_.left) + em(0.5F), top}, words, color::kDim);
    }
}

void TimelineCanvas::draw_patches(size_t tier, float top) {
    sweep(ledger_.patches_by(tier), &analysis::Write::frame, 3, [&](const analysis::Write& write) {
        if (draw_mark(Shape::Tick, write.frame, top, color::kCurrent)) {
            const scripts::Line* line = analysis::line_of(session_, write);
            pointed_ = {fmt::format("Patch by {}: {} ${:02X} → ${:02X}\n{}",
                                    analysis::actor_text(profile_, write),
                                    profile_.address_text(write.target), write.old_value,
                                    write.new_value, line ? line->reading : ""),
                        write};
        }
        return true;
    });
}

void TimelineCanvas::draw_requests(float top) {
    const std::vector<analysis::Request> requests =
        analysis::requests_until(ledger_, session_.history().last_cycle());
    // A dropped request is what people look for, so no other hides it.
    for (const bool dropped : {false, true}) {
        const auto frame_of = [](const analysis::Request& request) { return request.made.frame; };
        sweep(requests, frame_of, 3, [&](const analysis::Request& request) {
            if ((request.state == analysis::Request::State::Dropped) != dropped) return false;
            if (draw_mark(Shape::Flag, request.made.frame, top, request_color(request.state))) {
                pointed_ = {
                    fmt::format(
                        "Request by {}\n{}: {}", analysis::requester_text(profile_, request),
                        analysis::state_text(request.state),
                        analysis::outcome_text(ledger_, requests, &request - requests.data())),
                    request.made};
            }
            return true;
        });
    }
}

void TimelineCanvas::draw_input(float top) {
    const auto step = static_cast<uint64_t>(axis_.frame_at(axis_.left + 2) - axis_.first) + 1;
    const auto end =
        std::min<uint64_t>(std::max(axis_.end() + 1, 0.0), session_.history().last_frame());
    uint64_t frame = std::max<double>(axis_.first, session_.history().first_frame());
    for (frame -= frame % step; frame < end;) {
        const uint64_t start = frame;
        const Pads pads = session_.input().pads_in(start);
        while (frame < end && session_.input().pads_in(frame) == pads) frame += step;
        if (pads == Pads{}) continue;
        const std::string held = held_text(pads);
        if (draw_bar(start, frame, top, color::faded(color::kDim, 0.5F), held)) {
            pointed_ = {"Buttons held: " + held};
        }
    }
}

}  // namespace ringside::window
