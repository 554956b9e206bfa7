// What the user has chosen, kept as TOML between runs, and the folders that hold the user's files.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::ui {

// By bit of a pad, from bit 0.
inline constexpr std::array<const char*, 8> kButtonNames{"Right", "Left",   "Down", "Up",
                                                         "Start", "Select", "B",    "A"};
// By Channel.
inline constexpr std::array<const char*, 6> kChannelNames{"Pulse 1", "Pulse 2", "Triangle",
                                                          "Noise",   "Sample",  "Expansion"};

// SDL's names of keys or game pad buttons, in the order of kButtonNames. Empty: not bound.
using Bindings = std::array<std::string, 8>;

struct Overscan {
    static constexpr int kMost = 32;

    int top = 8;
    int bottom = 8;
    int left = 0;
    int right = 0;

    bool operator==(const Overscan&) const = default;
};

struct SavedCheat {
    std::string code;
    std::string note;
    bool enabled = true;

    bool operator==(const SavedCheat&) const = default;
};

struct Settings {
    static constexpr int kFormat = 1;
    static constexpr int kMostRunAhead = 4;
    static constexpr int kMostFastForward = 16;

    int window_width = 0;  // 0 suits the screen
    int window_height = 0;
    int text_percent = 0;  // 0 suits the screen

    bool integer_scaling = false;
    bool television_pixels = true;  // 8:7 on an NTSC console
    Overscan overscan;
    std::string palette;  // a .pal file; empty for the built-in colours
    bool shows_input = false;
    bool shows_counters = false;

    int volume = 80;  // percent
    bool muted = false;
    std::array<bool, kChannelNames.size()> muted_channels{};

    int run_ahead = 0;
    int fast_forward_speed = 4;

    std::array<Bindings, 2> keys{
        {{"Right", "Left", "Down", "Up", "Return", "Right Shift", "Z", "X"}}};
    Bindings pad_buttons{"dpright", "dpleft", "dpdown", "dpup", "start", "back", "x", "a"};
    std::map<std::string, std::string> shortcuts;  // those that differ from Action::shortcut

    std::vector<std::string> recent;                        // ROM files, the latest first
    std::map<std::string, std::vector<SavedCheat>> cheats;  // by the game's name

    bool operator==(const Settings&) const = default;
};

// Throws Error with the line and column of a mistake, or if the file is from a newer release.
Settings parse_settings(std::string_view text);
std::string format_settings(const Settings& settings);

std::filesystem::path settings_path();
// The folder for one kind of file, such as "states". It may not exist yet.
std::filesystem::path data_folder(std::string_view kind);
// Makes the folder that is to hold this file, and returns the file's path. Throws Error.
const std::filesystem::path& with_folder(const std::filesystem::path& file);

}  // namespace ringside::ui
