// The Lua console: the script's state, what it has printed, and a prompt.
#include <imgui_stdlib.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "debugger/text.h"
#include "window/lua/lua_runner.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class LuaPanel : public Panel {
public:
    LuaPanel(App& app, LuaRunner& runner) : app_(app), runner_(runner) {}

    void draw() override {
        draw_buttons();
        if (begin_padded_child("output", {0, -ImGui::GetFrameHeightWithSpacing()})) draw_output();
        ImGui::EndChild();
        draw_prompt();
    }

private:
    void draw_buttons() {
        app_.actions.button(kOpenLuaAction, "Run…");
        ImGui::SameLine();
        app_.actions.button(kRestartLuaAction, "Restart");
        ImGui::SameLine();
        app_.actions.button(kStopLuaAction, "Stop");
        same_line_if_fits(em(4));
        if (ImGui::Button("Copy")) copy_output();
        same_line_if_fits(em(4));
        if (ImGui::Button("Clear")) runner_.clear_output();
        const lua::ScriptOptions& options = app_.lua_options;
        if (options.is_trusted) {
            same_line_if_fits(em(5));
            badge("trusted", color::kWarning);
            tooltip("With --lua-trusted, a script can reach any file and start programs.");
        }
        if (options.path.empty()) return;
        same_line_if_fits(em(12));
        badge(runner_.state().words, runner_.state().ink);
        ImGui::SameLine();
        fitted_text(printable(options.path.filename().string()));
    }

    void copy_output() const {
        std::string all;
        for (const LuaLine& line : runner_.output()) all += line.words + '\n';
        ImGui::SetClipboardText(all.c_str());
    }

    // It follows the end, unless the user has scrolled away from that.
    void draw_output() {
        if (runner_.output().empty()) {
            return placeholder(
                "Drop a Lua script on the window, or click Run. Scripts for FCEUX work here, and "
                "restart whenever you save them.");
        }
        const WithFont font(Font::Mono);
        for (const LuaLine& line : runner_.output()) wrapped_text(line.words, line.ink);
        if (std::exchange(has_entered_, false) || ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
            ImGui::SetScrollHereY(1);
        }
    }

    void draw_prompt() {
        const WithFont font(Font::Mono);
        const auto on_arrow = [](ImGuiInputTextCallbackData* field) {
            static_cast<LuaPanel*>(field->UserData)->recall(*field);
            return 0;
        };
        want_letters(typed_);
        ImGui::SetNextItemWidth(-1);
        const bool is_entered = ImGui::InputTextWithHint(
            "##prompt", "Lua, such as memory.readbyte(0x10)", &typed_,
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory, on_arrow,
            this);
        probe::mark("Lua prompt");
        if (!is_entered) return;
        ImGui::SetKeyboardFocusHere(-1);
        if (trim(typed_).empty()) return;
        earlier_.push_back(std::exchange(typed_, {}));
        recalled_ = earlier_.size();
        app_.later([this, line = earlier_.back()] {
            runner_.evaluate(line);
            has_entered_ = true;
        });
    }

    void recall(ImGuiInputTextCallbackData& field) {
        recalled_ = field.EventKey == ImGuiKey_UpArrow ? std::max<size_t>(recalled_, 1) - 1
                                                       : std::min(recalled_ + 1, earlier_.size());
        field.DeleteChars(0, field.BufTextLen);
        if (recalled_ < earlier_.size()) field.InsertChars(0, earlier_[recalled_].c_str());
    }

    App& app_;
    LuaRunner& runner_;
    std::string typed_;
    std::vector<std::string> earlier_;
    size_t recalled_ = 0;
    bool has_entered_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_lua_panel(App& app, LuaRunner& runner) {
    return std::make_unique<LuaPanel>(app, runner);
}

}  // namespace ringside::window
