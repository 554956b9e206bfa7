// The code/data log: recording it, its totals, and its .cdl file.
#include <fmt/core.h>

#include "debugger/machine.h"
#include "debugger/platform.h"
#include "window/machine/machine.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kRecordLogAction = "Machine/Code and data log/Record";
constexpr const char* kLoadLogAction = "Machine/Code and data log/Add a file…";
constexpr const char* kSaveLogAction = "Machine/Code and data log/Save…";
constexpr const char* kClearLogAction = "Machine/Code and data log/Clear";

class CodeDataPanel : public MachinePanel {
public:
    CodeDataPanel(App& app, MachineDebugger& debugger) : MachinePanel(app, debugger) {
        const auto has_log = [this] { return debugger_.log != nullptr; };
        app.actions.add({.path = kRecordLogAction,
                         .run = [this] { follower_ ? follower_.reset() : start(); },
                         .checked = [this] { return follower_.has_value(); }});
        app.actions.add({.path = kLoadLogAction, .run = [this] { ask_to_load(); }});
        app.actions.add(
            {.path = kSaveLogAction, .run = [this] { ask_to_save(); }, .enabled = has_log});
        app.actions.add({.path = kClearLogAction, .run = [this] { clear(); }, .enabled = has_log});
    }

    void update() override {
        if (follower_ && detector_.has_changed(session_)) {
            follower_->catch_up(log());
            totals_.clear();
        }
    }

    bool take_file(const std::filesystem::path& path) override {
        if (platform::extension_of(path) != ".cdl") return false;
        load(path);
        return true;
    }

    void draw() override {
        app_.actions.button(kRecordLogAction, follower_ ? "Stop" : "Record", em(5));
        for (const auto& [path, label] : {std::pair(kLoadLogAction, "Add a file…"),
                                          {kSaveLogAction, "Save…"},
                                          {kClearLogAction, "Clear"}}) {
            ImGui::SameLine();
            app_.actions.button(path, label);
        }
        if (!debugger_.log) {
            return placeholder(
                "Record while you play, to learn which bytes of the ROM are code, data and "
                "scripts. "
                "The code and memory panels then tell them apart. The file is FCEUX's .cdl.");
        }
        if (totals_.empty()) totals_ = log().totals();
        size_t row = 0;
        for (const auto& [name, bytes, of] : totals_) {
            constexpr ImU32 kInks[] = {color::kKeyword, color::kLabel, color::kGood,
                                       color::kWarning, color::kDim};
            const float share = static_cast<float>(bytes) / of;
            text(name);
            ImGui::SameLine(em(6.5F));
            meter(share, fmt::format("{} bytes, {:.1f}%", bytes, 100 * share),
                  row < std::size(kInks) ? kInks[row] : color::kAccent);
            row++;
        }
    }

private:
    machine::CodeDataLog& log() {
        if (!debugger_.log)
            debugger_.log =
                std::make_unique<machine::CodeDataLog>(*console().rom(), session_.profile());
        return *debugger_.log;
    }

    void start() {
        follower_.emplace(session_, session_.cycle());
        log().on_execute(console(), console().registers().pc);
    }

    void clear() {
        follower_.reset();
        debugger_.log.reset();
        totals_.clear();
    }

    void load(const std::filesystem::path& path) {
        const std::vector<uint8_t> file = platform::read_file(path, platform::kRomLimit);
        const auto warning = platform::naming_file(path, [&] { return log().merge(file); });
        if (warning) app_.messages.warn(*warning);
        totals_.clear();
    }

    void ask_to_load() {
        app_.files.ask({"Add a code/data log", {".cdl"}, [this](const auto& path) { load(path); }});
    }

    void ask_to_save() {
        app_.files.ask({"Save the code/data log",
                        {".cdl"},
                        [this](const auto& path) { platform::write_file(path, log().file()); },
                        app_.game().name + ".cdl"});
    }

    std::optional<machine::Follower> follower_;  // while it records
    machine::ChangeDetector detector_;
    std::vector<machine::CodeDataLog::Total> totals_;
};

}  // namespace

std::unique_ptr<Panel> make_code_data_panel(App& app, MachineDebugger& debugger) {
    return std::make_unique<CodeDataPanel>(app, debugger);
}

}  // namespace ringside::window
