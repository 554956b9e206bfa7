// The window's colours, fonts and scale. Panels take sizes from em(), never from pixel counts, so
// that they hold on a high-density screen.
#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>

namespace ringside::window {

namespace color {

constexpr ImU32 rgb(uint32_t hex) {
    return IM_COL32(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

constexpr ImU32 faded(ImU32 color, float opacity) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

inline constexpr ImU32 kBackdrop = rgb(0x0D0F14);
inline constexpr ImU32 kPanel = rgb(0x171A22);
inline constexpr ImU32 kRaised = rgb(0x252A37);
inline constexpr ImU32 kLine = rgb(0x353C4E);
inline constexpr ImU32 kText = rgb(0xDFE3EC);
inline constexpr ImU32 kDim = rgb(0x8A93A8);
inline constexpr ImU32 kAccent = rgb(0x5AA2F7);   // links and selections
inline constexpr ImU32 kCurrent = rgb(0xFFC857);  // where execution is, and what has just changed
inline constexpr ImU32 kGood = rgb(0x6FD48B);
inline constexpr ImU32 kWarning = rgb(0xFF9F5A);
inline constexpr ImU32 kBad = rgb(0xF5666F);  // errors and breakpoints
inline constexpr ImU32 kKeyword = rgb(0x8EC2FF);
inline constexpr ImU32 kNumber = rgb(0xE9B98A);
inline constexpr ImU32 kLabel = rgb(0xC9A6F7);

// Colours that are easy to tell apart. Tier N has series(N) in every panel.
ImU32 series(size_t index);

}  // namespace color

enum class Font { Text, Bold, Mono, Large };

// Uses a font until the end of the scope.
class WithFont {
public:
    explicit WithFont(Font font);
    WithFont(const WithFont&) = delete;
    ~WithFont();
};

// A length in heights of the current font.
inline float em(float count = 1) { return count * ImGui::GetFontSize(); }

// Call between pictures. `density` is the screen's pixels for each of the window's units.
void apply_theme(float scale, float density);

}  // namespace ringside::window
