// The settings file, and what the settings do to the picture and the pads. These need no display.
#include "window/shell/settings.h"

#include <gmock/gmock.h>

#include "platform/file.h"
#include "support/paths.h"
#include "window/devices/controls.h"
#include "window/play/palette_file.h"
#include "window/play/screen_shape.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using window::Settings;

std::string first_settings() {
    return platform::read_text_file(source_path("tests/fixtures/settings-1.toml"));
}

TEST(Settings, TheFirstVersionStillOpens) {
    Settings expected{.window_width = 1100,
                      .window_height = 700,
                      .text_percent = 120,
                      .integer_scaling = true,
                      .television_pixels = false,
                      .overscan = {0, 11, 8, 4},
                      .palette = "/games/warm.pal",
                      .shows_input = true,
                      .shows_counters = true,
                      .volume = 35,
                      .muted = true,
                      .muted_channels = {false, true},
                      .run_ahead = 2,
                      .fast_forward_speed = 8,
                      .shortcuts = {{"Game/Pause", "P"}},
                      .recent = {"/games/Déjà Vu.nes", "/games/bout.zip"},
                      .cheats = {{"Déjà Vu", {{"SXIOPO", "lives", false}}}}};
    expected.keys[0][7] = "K";
    expected.keys[0][4] = "";
    expected.keys[1][1] = "Keypad 4";
    expected.pad_buttons[6] = "y";
    EXPECT_TRUE(window::parse_settings(first_settings()) == expected);
    EXPECT_TRUE(window::parse_settings(window::format_settings(expected)) == expected);

    std::string from_notepad = "\xEF\xBB\xBF";
    for (const char c : first_settings()) from_notepad += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_TRUE(window::parse_settings(from_notepad) == expected);
}

TEST(Settings, AMistakeIsNamed) {
    const auto refusal = [](const char* text, const char* cause) {
        EXPECT_THAT([&] { window::parse_settings(text); }, ThrowsMessage<Error>(HasSubstr(cause)));
    };
    refusal("[sound]\nvolume = 101", "line 2, column 10: expected a whole number from 0 to 100");
    refusal("[sound]\nmuted = 1", "line 2, column 9: expected true or false");
    refusal("[sound", "line 1");
    refusal("format = 2", "from a newer release");
}

TEST(ScreenShape, FollowsPixelAspectOverscanAndIntegerScaling) {
    const auto size = [](const Settings& settings) {
        const ImVec2 fitted = window::fit_screen({1280, 700}, settings, Region::Ntsc).size;
        return std::pair<int, int>(fitted.x, fitted.y);
    };
    Settings settings;
    EXPECT_EQ(size(settings), std::pair(914, 700));  // 256 * 8 / 7 * 700 / 224
    settings.integer_scaling = true;
    EXPECT_EQ(size(settings), std::pair(878, 672));
    settings.television_pixels = false;
    EXPECT_EQ(size(settings), std::pair(768, 672));
    settings.overscan = {0, 0, 8, 8};
    EXPECT_EQ(size(settings), std::pair(480, 480));
}

TEST(PaletteFile, HasPlainColorsOrAllEmphasesToo) {
    std::vector<uint8_t> file(192, 100);
    file[3] = 0x12, file[4] = 0x34, file[5] = 0x56;
    EXPECT_EQ(window::parse_palette(file)[1], 0xFF123456);
    EXPECT_EQ(window::parse_palette(file)[64], 0xFF645151);  // red emphasis dims green and blue
    file.resize(1536, 7);
    EXPECT_EQ(window::parse_palette(file)[64], 0xFF070707);
    file.resize(200);
    EXPECT_THAT([&] { window::parse_palette(file); }, ThrowsMessage<Error>(HasSubstr("200 bytes")));
}

TEST(Controls, ATapBetweenFramesCountsOnceAndOppositesCancel) {
    const Settings settings;
    window::Controls controls(settings);
    controls.press(SDL_SCANCODE_X);
    controls.release(SDL_SCANCODE_X);
    EXPECT_EQ(controls.take()[0], button::kA);
    EXPECT_EQ(controls.take()[0], 0);
    for (const auto key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP}) {
        controls.press(key);
    }
    EXPECT_EQ(controls.take()[0], button::kUp);
}

TEST(Controls, GamePadsComeAndGo) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    {
        const Settings settings;
        window::Controls controls(settings);
        const auto plug = [&] {
            const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
            EXPECT_TRUE(controls.plug(index));
            return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        };
        const int first_index = SDL_NumJoysticks();
        SDL_Joystick* first = plug();
        SDL_Joystick* second = plug();
        SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, -30000);
        SDL_GameControllerUpdate();
        EXPECT_EQ(controls.held(), (Pads{button::kA, button::kLeft}));

        const SDL_JoystickID id = SDL_JoystickInstanceID(first);
        SDL_JoystickDetachVirtual(first_index);
        EXPECT_TRUE(controls.unplug(id));
        EXPECT_EQ(controls.held(), (Pads{0, button::kLeft}));
    }
    SDL_Quit();
}

}  // namespace
}  // namespace ringside::test
