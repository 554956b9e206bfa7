// Lets a test or a script read the window. If RINGSIDE_PROBE names a file, each picture rewrites it
// as JSON: every piece of text on the screen with its place, and the marks and facts given below.
// The text is recovered from what was really drawn, so ordinary widgets need no call at all.
#pragma once

#include <imgui.h>

#include <string_view>

namespace ringside::window::probe {

// False unless the file is asked for; test it before formatting a name for every row of a list.
bool is_on();
// Names a place that has no text of its own, or none that is unique.
void mark(std::string_view name, ImVec2 min, ImVec2 max);
// The same, for the widget just drawn.
void mark(std::string_view name);
// States what the picture shows by colour or shape, such as which line is lit.
void fact(std::string_view name, std::string_view value);

// Call once the picture is rendered.
void publish();

}  // namespace ringside::window::probe
