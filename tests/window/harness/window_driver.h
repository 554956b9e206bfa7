// Drives the real program on an X server of its own, with real key presses and clicks.
//
// Things are found by name: the text that the window shows, or a probe::mark(). An exact match wins
// over a name that only contains the words, and of equals the one on top wins. Every call waits
// until what it needs is there and until the window has answered, so tests never sleep. A wait that
// fails throws, with all that is on the screen. A running game costs much more than a paused one:
// start with --paused where you can.
#pragma once

#include <csignal>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.h"
#include "window/harness/background.h"

namespace ringside::test {

struct Place {
    int middle_x() const { return x + width / 2; }
    int middle_y() const { return y + height / 2; }
    bool holds(const Place& other) const;

    std::string name;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

class WindowDriver {
public:
    explicit WindowDriver(int width = 1280, int height = 720);
    WindowDriver(const WindowDriver&) = delete;
    ~WindowDriver();

    // Starts `ringside` with these arguments. Settings and saves carry over to the next start.
    void start(const std::vector<std::string>& arguments);
    // As closing the window does. Returns the exit status.
    int quit(int signal = SIGTERM);
    // As a crash does.
    void kill();
    // Does not wait, and may be called from another thread.
    void signal(int number) const { program_->send(number); }

    // ---- Acting. Keys have xdotool's names: "space", "ctrl+o", "shift+F10", "Return".

    void press(const std::string& keys, int times = 1);
    // The keys go down and up while the program stands still, as they do during a slow picture.
    void press_in_a_stall(const std::string& keys);
    void hold(const std::string& key);
    void release(const std::string& key);
    void type(const std::string& text);
    void point_at(const Place& place);
    // Button 3 is the right one; 4 and 5 turn the wheel.
    void click(const Place& place, int button = 1);
    void click(std::string_view name, int button = 1) { click(find(name), button); }
    void double_click(const Place& place);
    void drag(const Place& from, const Place& to);
    // Such as "View/Panels/Cheats".
    void menu(std::string_view path);
    // Answers the file dialog.
    void choose_file(const std::string& path);

    // ---- Looking. With a panel's name, only what lies in that panel counts.

    Place find(std::string_view name, std::string_view panel = "");
    bool shows(std::string_view name, std::string_view panel = "");
    // A probe::fact(), or empty. App gives game, layout, running, frame and cycle.
    std::string fact(const std::string& name);
    int64_t frame() { return std::stoll(fact("frame")); }
    void wait_for_fact(const std::string& name, std::string_view value);
    void wait_for_message(std::string_view part);
    void wait_until(std::string_view what, const std::function<bool()>& is_so);
    // 0xRRGGBB
    uint32_t pixel(int x, int y) const;
    void screenshot(const std::filesystem::path& png);

    // The name, among `files`, of a file of the game that is or was last open.
    std::string game_file(const std::string& name);

    // For a test that opens the window in its own process.
    std::string display() const { return ':' + display_; }

    // Holds the program's "config/ringside" and "data/ringside" folders, and is its current folder.
    Scratch files;
    // For the next start, as NAME=VALUE.
    std::vector<std::string> environment{"SDL_AUDIODRIVER=none"};

private:
    void look();
    std::optional<Place> match(std::string_view name, std::string_view panel) const;
    void xdotool(std::vector<std::string> arguments) const;
    void release_with(const std::vector<std::string>& arguments, int releases);
    void wait_for_pictures(int count);
    std::vector<uint32_t> screen() const;

    int width_;
    int height_;
    std::string display_;
    std::string game_folder_;
    std::optional<Background> server_;
    std::optional<Background> program_;
    std::map<std::string, std::string> facts_;
    std::vector<Place> places_;
};

}  // namespace ringside::test
