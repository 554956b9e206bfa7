// Rows of coloured frames, each with a name on its left, under a ruler.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace ringside::window {

class StripGrid {
public:
    // Takes the width that is left, less `right_margin`, and draws the ruler.
    StripGrid(int64_t first, int64_t last, float row_height, float right_margin = 0);

    // Begins the next row. Returns the frame under the mouse, if that is on it.
    std::optional<int64_t> add_row(std::string_view name);
    // These draw on that row.
    void fill(int64_t first, int64_t last, ImU32 ink) const;
    void outline(int64_t frame, ImU32 ink) const;
    void mark_for_probe(std::string_view name, int64_t frame) const;
    void add_remark(std::string_view words) const;

private:
    ImVec2 corner_of(int64_t frame) const;
    ImVec2 end_of(int64_t frame) const;

    int64_t first_;
    int64_t last_;
    float row_height_;
    float left_;
    float cell_width_;
    float top_ = 0;
};

}  // namespace ringside::window
