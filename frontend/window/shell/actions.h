// Everything the user can ask for by menu or key. One list feeds the menu bar, the shortcuts and
// the rebinding panel, so every action has a menu entry with its shortcut shown.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::window {

inline constexpr std::array kMenus{"File",  "Edit",    "Game",  "Movie",
                                   "Debug", "Machine", "Tools", "View"};

struct Action {
    // "Menu/Entry" or "Menu/Submenu/Entry".
    std::string path;
    std::string shortcut{};  // such as "Ctrl+Shift+F5": Ctrl, Alt, Shift, then SDL's name for a key
    std::function<void()> run{};  // an Error thrown from here becomes a message
    std::function<bool()> enabled{};
    std::function<bool()> checked{};
    bool repeats = false;         // runs again while its key is held
    bool is_for_holding = false;  // its key does not run it: see Actions::is_held()
    bool starts_group = false;    // has a line above it in its menu

    bool is_enabled() const { return !enabled || enabled(); }
    std::string_view label() const { return std::string_view(path).substr(path.rfind('/') + 1); }
};

// The path of an entry that users' text names, which may have a slash of its own.
std::string menu_path(std::string_view menu, std::string_view entry);

class Actions {
public:
    // `rebound` holds the user's own shortcuts, by path.
    explicit Actions(const std::map<std::string, std::string>& rebound) : rebound_(rebound) {}

    void add(Action action);
    // An entry with a check mark that flips `value`.
    void add_toggle(std::string path, std::string shortcut, bool& value);
    void clear() { actions_.clear(), requested_.clear(); }
    void keep_first(size_t count) { actions_.resize(count); }

    const std::vector<Action>& all() const { return actions_; }
    const Action* find(std::string_view path) const;
    const std::string& shortcut(const Action& action) const;

    // Actions run between pictures, so they may change anything, even which game is open.
    void request(std::string_view path) { requested_.emplace_back(path); }
    void press_key(int key, std::string_view chord, bool is_repeat);
    void release_key(int key) { held_.erase(key); }
    bool is_held(std::string_view path) const;
    // Runs the oldest request. False if there was none.
    bool run_next();

    void draw_menus();
    // The menu bar's entry, in any menu that is open.
    void menu_item(const Action& action);
    // A button that does what the menu entry does; its tooltip names the shortcut.
    void button(std::string_view path, const char* label, float width = 0);

private:
    void draw_menu(const std::string& path, const std::string& title);
    void draw_entries(const std::string& prefix);

    const std::map<std::string, std::string>& rebound_;
    std::vector<Action> actions_;
    std::vector<std::string> requested_;
    std::map<int, std::string> held_;  // paths by key
};

}  // namespace ringside::window
