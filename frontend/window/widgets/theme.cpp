#include "window/widgets/theme.h"

#include <array>
#include <cmath>
#include <initializer_list>

#include "embedded/fonts.h"
#include "window/widgets/imgui_versions.h"

namespace ringside::window {
namespace {

void paint(ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
        ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
    }
}

void apply_colors() {
    using namespace color;
    ImGui::StyleColorsDark();
    paint(kText, {ImGuiCol_Text});
    paint(kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(kBackdrop, {ImGuiCol_MenuBarBg});
    paint(kPanel, {ImGuiCol_WindowBg});
    paint(rgb(0x1D212B), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab});
    paint(kRaised, {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TableBorderLight});
    paint(rgb(0x2D3445), {ImGuiCol_Button});
    paint(kLine, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered,
                  ImGuiCol_FrameBgActive, ImGuiCol_TitleBgActive, ImGuiCol_ScrollbarGrab,
                  ImGuiCol_TableBorderStrong, ImGuiCol_ResizeGrip, selected_tab_color()});
    paint(faded(kAccent, 0.22F), {ImGuiCol_Header});
    paint(faded(kAccent, 0.35F), {ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered,
                                  ImGuiCol_TabHovered, ImGuiCol_TextSelectedBg});
    paint(faded(kAccent, 0.55F), {ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
    paint(faded(kAccent, 0.45F), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
    paint(faded(kText, 0.03F), {ImGuiCol_TableRowBgAlt});
    paint(faded(kBackdrop, 0.7F), {ImGuiCol_ModalWindowDimBg});
}

void apply_sizes(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {8, 6};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {7, 4};
    style.CellPadding = {5, 2};
    style.ScrollbarSize = 11;
    style.WindowRounding = style.PopupRounding = 5;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.ScaleAllSizes(scale);
}

}  // namespace

ImU32 color::series(size_t index) {
    static constexpr std::array kSeries{rgb(0x5AA2F7), rgb(0xC792EA), rgb(0xFF9F5A), rgb(0x6FD48B),
                                        rgb(0x56CFDB), rgb(0xF58BB6), rgb(0xD8D26A), rgb(0xA9B1C6)};
    return kSeries[index % kSeries.size()];
}

WithFont::WithFont(Font font) { push_font(ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]); }

WithFont::~WithFont() { ImGui::PopFont(); }

void apply_theme(float scale, float density) {
    ImGui::GetStyle() = {};
    apply_colors();
    apply_sizes(scale);
    const auto& files = embedded::fonts();
    // In the order of Font.
    const std::array<FontFile, 4> fonts{{
        {files.at("DejaVuSans"), std::round(15 * scale)},
        {files.at("DejaVuSans-Bold"), std::round(15 * scale)},
        {files.at("DejaVuSansMono"), std::round(14 * scale)},
        {files.at("DejaVuSans-Bold"), std::round(24 * scale)},
    }};
    const auto fallback = files.find("DroidSansFallbackFull");
    load_fonts(fonts, fallback == files.end() ? "" : fallback->second, density);
}

}  // namespace ringside::window
