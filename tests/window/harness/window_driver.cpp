#include "window/harness/window_driver.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <thread>
#include <utility>

#include "formats/capture.h"
#include "platform/file.h"
#include "support/program.h"
#include "text/text.h"

namespace ringside::test {

using namespace std::chrono_literals;

bool Place::holds(const Place& other) const {
    return other.middle_x() >= x && other.middle_x() < x + width && other.middle_y() >= y &&
           other.middle_y() < y + height;
}

WindowDriver::WindowDriver(int width, int height) : width_(width), height_(height) {
    // The server picks a free display and prints its number when it is ready.
    const std::string log = files.write("server.log", "");
    server_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0",
                                             fmt::format("{}x{}x24", width, height), "-fbdir",
                                             files.folder(), "-nolisten", "tcp", "-noreset", "-r"},
                    log);
    wait_until("Xvfb to start", [&] {
        const std::string printed = files.read("server.log");
        if (server_->status()) throw std::runtime_error("Xvfb did not start: " + printed);
        for (const std::string_view line : split(printed, '\n')) {
            if (!line.empty() && std::ranges::all_of(line, isdigit)) display_ = line;
        }
        return !display_.empty();
    });
}

WindowDriver::~WindowDriver() { kill(); }

void WindowDriver::start(const std::vector<std::string>& arguments) {
    kill();
    std::vector<std::string> words{"env",
                                   "--chdir=" + files.folder().string(),
                                   "DISPLAY=:" + display_,
                                   "SDL_VIDEODRIVER=x11",
                                   "LP_NUM_THREADS=0",
                                   "LSAN_OPTIONS=detect_leaks=0",  // D-Bus and Mesa leak at exit
                                   "XDG_CONFIG_HOME=" + files.path("config"),
                                   "XDG_DATA_HOME=" + files.path("data"),
                                   "RINGSIDE_PROBE=" + files.path("probe.json")};
    words.insert(words.end(), environment.begin(), environment.end());
    words.push_back(ringside_program());
    words.insert(words.end(), arguments.begin(), arguments.end());
    program_.emplace(words, files.path("program.log"));
    wait_until("the window", [&] { return !facts_.empty(); });
    wait_for_pictures(1);
}

int WindowDriver::quit(int signal) {
    const int status = program_->stop(signal);
    kill();
    return status;
}

void WindowDriver::kill() {
    if (program_) program_->stop(SIGKILL);
    program_.reset();
    std::filesystem::remove(files.path("probe.json"));
    facts_.clear();
    places_.clear();
}

void WindowDriver::press(const std::string& keys, int times) {
    const auto keys_in_chord = static_cast<int>(split(keys, '+').size());
    release_with({"key", "--repeat", std::to_string(times), keys}, keys_in_chord * times);
}

void WindowDriver::press_in_a_stall(const std::string& keys) {
    program_->send(SIGSTOP);
    xdotool({"key", keys});
    program_->send(SIGCONT);
    wait_for_pictures(4);
}

void WindowDriver::hold(const std::string& key) {
    xdotool({"keydown", key});
    wait_for_pictures(3);
}

void WindowDriver::release(const std::string& key) { release_with({"keyup", key}, 1); }

void WindowDriver::type(const std::string& text) {
    xdotool({"type", "--delay", "1", "--", text});
    press("shift");  // once this has arrived, so has the text
    wait_until("the typing to end", [&, last = std::string()]() mutable {
        wait_for_pictures(2);
        return std::exchange(last, facts_["releases"]) == facts_["releases"];
    });
}

void WindowDriver::point_at(const Place& place) {
    const std::string x = std::to_string(place.middle_x());
    const std::string y = std::to_string(place.middle_y());
    xdotool({"mousemove", x, y});
    wait_for_fact("mouse", x + ' ' + y);
}

void WindowDriver::click(const Place& place, int button) {
    point_at(place);
    const bool is_wheel = button > 3;
    release_with({"click", "--delay", "0", std::to_string(button)}, is_wheel ? 0 : 1);
}

void WindowDriver::double_click(const Place& place) {
    point_at(place);
    release_with({"click", "--repeat", "2", "--delay", "1", "1"}, 2);
}

void WindowDriver::drag(const Place& from, const Place& to) {
    point_at(from);
    release_with({"mousedown", "1"}, 0);
    point_at(to);
    release_with({"mouseup", "1"}, 1);
}

void WindowDriver::menu(std::string_view path) {
    std::string so_far;
    for (const std::string_view entry : split(path, '/')) {
        so_far += (so_far.empty() ? "menu " : "/") + std::string(entry);
        click(so_far);
    }
}

void WindowDriver::choose_file(const std::string& path) {
    find("Cancel");
    press("ctrl+a");
    type(path);
    press("Return");
}

Place WindowDriver::find(std::string_view name, std::string_view panel) {
    std::optional<Place> found;
    wait_until(fmt::format("\"{}\"", name),
               [&] { return (found = match(name, panel)).has_value(); });
    return *found;
}

bool WindowDriver::shows(std::string_view name, std::string_view panel) {
    look();
    return match(name, panel).has_value();
}

std::string WindowDriver::fact(const std::string& name) {
    look();
    return facts_[name];
}

void WindowDriver::wait_for_fact(const std::string& name, std::string_view value) {
    wait_until(fmt::format("{} to be \"{}\"", name, value), [&] { return facts_[name] == value; });
}

void WindowDriver::wait_for_message(std::string_view part) {
    wait_until(fmt::format("a message with \"{}\"", part),
               [&] { return facts_["messages"].find(part) != std::string::npos; });
}

std::string WindowDriver::game_file(const std::string& name) {
    look();
    return fmt::format("data/ringside/games/{}/{}", game_folder_, name);
}

void WindowDriver::wait_until(std::string_view what, const std::function<bool()>& is_so) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    for (look(); !is_so(); look()) {
        const bool has_ended = program_ && program_->status();
        if (!has_ended && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(15ms);
            continue;
        }
        std::string report = fmt::format("{} while waiting for {}\nOn screen: ",
                                         has_ended ? "The program ended" : "Time ran out", what);
        for (const Place& place : places_) report += place.name + " | ";
        for (const auto& [name, value] : facts_) report += fmt::format("\n{}: {}", name, value);
        throw std::runtime_error(report + '\n' + (program_ ? files.read("program.log") : ""));
    }
}

uint32_t WindowDriver::pixel(int x, int y) const { return screen().at(y * width_ + x) & 0xFFFFFF; }

void WindowDriver::screenshot(const std::filesystem::path& png) {
    wait_for_pictures(2);
    platform::write_file(png, formats::encode_png(screen(), width_, height_));
}

void WindowDriver::look() {
    std::ifstream file(files.path("probe.json"));
    if (!file) return;
    const auto report = nlohmann::json::parse(file);
    facts_ = report["facts"];
    game_folder_ = facts_["folder"];
    places_.clear();
    for (const auto& place : report["places"]) {
        places_.push_back({place[0], place[1], place[2], place[3], place[4]});
    }
}

std::optional<Place> WindowDriver::match(std::string_view name, std::string_view panel) const {
    const auto frame = std::ranges::find(places_, fmt::format("panel {}", panel), &Place::name);
    std::optional<Place> best;
    for (const Place& place : places_) {
        if (!panel.empty() && (frame == places_.end() || !frame->holds(place))) continue;
        if (place.name.find(name) == std::string::npos) continue;
        if (!best || best->name != name || place.name == name) best = place;
    }
    return best;
}

void WindowDriver::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"env", "DISPLAY=:" + display_, "LC_ALL=C.UTF-8", "xdotool"});
    const Finished finished = run_program(arguments);
    if (finished.status != 0) throw std::runtime_error("xdotool failed: " + finished.err);
}

void WindowDriver::release_with(const std::vector<std::string>& arguments, int releases) {
    const int64_t wanted = std::stoll(fact("releases")) + releases;
    xdotool(arguments);
    wait_until("the window to take the input",
               [&] { return std::stoll(facts_["releases"]) >= wanted; });
    wait_for_pictures(2);
}

void WindowDriver::wait_for_pictures(int count) {
    const int64_t wanted = std::stoll(fact("picture")) + count;
    wait_until("the next picture", [&] { return std::stoll(facts_["picture"]) >= wanted; });
}

// Xvfb keeps its screen in an XWD file, which ends with the pixels.
std::vector<uint32_t> WindowDriver::screen() const {
    const std::string dump = files.read("Xvfb_screen0");
    std::vector<uint32_t> pixels(static_cast<size_t>(width_) * height_);
    const size_t bytes = pixels.size() * sizeof(uint32_t);
    std::memcpy(pixels.data(), dump.data() + dump.size() - bytes, bytes);
    return pixels;
}

}  // namespace ringside::test
