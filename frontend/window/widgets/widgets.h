// Small widgets that all panels share. Their text is never read as a format string.
#pragma once

#include <imgui.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "window/widgets/theme.h"

namespace ringside::window {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float factor) { return {a.x * factor, a.y * factor}; }

ImVec2 text_size(std::string_view words);
// Shortened with an ellipsis if it is wider than `width`.
std::string elided(std::string_view words, float width);

// Users' text as the label of one of ImGui's own widgets, which would hide all that follows `##`.
std::string whole_label(std::string_view words);
// Such as "27 Dec 11:03".
std::string time_text(std::filesystem::file_time_type time);

void text(std::string_view words, ImU32 ink = color::kText);
void mono_text(std::string_view words, ImU32 ink = color::kText);
void wrapped_text(std::string_view words, ImU32 ink = color::kText);
// Shortened to the room that is left on the line, with the whole of it as a tooltip.
void fitted_text(std::string_view words, ImU32 ink = color::kText);
// Draws at a screen position, outside the flow of widgets. Returns where the text ends.
ImVec2 draw_text(ImVec2 position, std::string_view words, ImU32 ink = color::kText);
void heading(std::string_view words);
// What an empty panel says, in its middle: why it is empty and what would fill it.
void placeholder(std::string_view words);
// For the widget just drawn.
void tooltip(std::string_view words);
// Whether the pointer has been on one widget for a moment: for tooltips that would be in the way.
bool is_pointer_resting();
// Text that can be clicked.
bool link(std::string_view words, ImU32 ink = color::kAccent);
// A word or two on a tinted pill. A least width keeps a changing number from jittering.
void badge(std::string_view words, ImU32 ink, float least_width = 0);
// A width of 0 fills the line.
void meter(float fraction, std::string_view caption, ImU32 ink, float width = 0);
// A line of text to type in. True when Enter is pressed. A width of 0 fills the line.
bool text_field(const char* id, const char* hint, std::string& value, float width = 0);
// Stays on the line if `width` more fits there, so that a row of controls wraps in a narrow tile.
void same_line_if_fits(float width);
// A line of a list. True when it is clicked.
bool selectable_row(std::string_view words, bool is_selected, ImU32 ink = color::kText);

// A dialog in the middle of the window, open for as long as it is drawn. A height of 0 fits its
// content. It waits for any other dialog to close. If this returns true, call end_dialog().
bool begin_dialog(const std::string& title, ImVec2 size);
void end_dialog(bool closes);
bool is_dialog_open();
void close_menus_on_escape();
// Also answers to Escape.
bool cancel_button(const char* label = "Cancel");

}  // namespace ringside::window
