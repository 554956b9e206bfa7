// One picture of the timeline: the axis, the lanes, and what the pointer is on.
// However long history is, it does a bounded amount of work for each column of pixels.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "debugger/analysis.h"

namespace ringside::window {

class App;

// The frames that lie between two places on the screen.
struct FrameAxis {
    float x_of(double frame) const { return left + (frame - first) * (right - left) / span; }
    double frame_at(float x) const { return first + (x - left) * span / (right - left); }
    double end() const { return first + span; }

    double first = 0;
    double span = 1200;
    float left = 0;
    float right = 1;
};

class TimelineCanvas {
public:
    struct Pointed {
        std::string words;
        std::optional<analysis::Act> act{};  // of a mark
    };

    // With `has_strips`, bars leave room below them for another branch's.
    TimelineCanvas(App& app, const analysis::Ledger& ledger, const FrameAxis& axis,
                   float row_height, bool has_strips);

    // Each of these draws a row, or on one, given its top.
    void draw_axis(float top);
    void draw_blocks(const analysis::Timeline::Lane& lane, float top, bool is_forecast);
    // In the lower part of the lane, with a mark where the two first differ.
    void draw_other_branch(const analysis::Comparison& comparison, size_t lane,
                           const std::string& title, float top);
    // Says where the branch goes on beyond the frames that history has indexed.
    void draw_unindexed(float top);
    void draw_patches(size_t tier, float top);
    void draw_requests(float top);
    void draw_input(float top);

    const std::optional<Pointed>& pointed() const { return pointed_; }

private:
    enum class Shape { Tick, Diamond, Flag };

    // These two return whether the pointer is on what they drew.
    bool draw_bar(double from, double to, float top, ImU32 ink, const std::string& words);
    bool draw_mark(Shape shape, uint64_t frame, float top, ImU32 ink);
    void draw_choices(const analysis::Timeline::Lane& lane, float top, bool is_forecast);
    // Calls `draw` for the records in view, skipping those within `pixels` of the last one drawn.
    template <typename Records, typename FrameOf, typename Draw>
    void sweep(const Records& records, FrameOf frame_of, float pixels, Draw draw) const;

    App& app_;
    const session::Session& session_;
    const analysis::Ledger& ledger_;
    const scripts::Profile& profile_;
    const FrameAxis& axis_;
    float row_height_;
    float bar_height_;
    ImDrawList& canvas_;
    std::optional<Pointed> pointed_;
};

}  // namespace ringside::window
