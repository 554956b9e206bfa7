// The game's list of cheat codes, each of which can be switched on and off.
#include <fmt/format.h>

#include <algorithm>

#include "debugger/formats.h"
#include "debugger/platform.h"
#include "debugger/text.h"
#include "window/play/play.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class CheatsPanel : public CheatList {
public:
    explicit CheatsPanel(App& app) : app_(app), cheats_(app.game_settings().cheats) {
        app.actions.add({.path = "Tools/Cheats…", .run = [&app] { app.dock.show(kCheatsName); }});
        const game::LaunchOptions& options = app.launch().options;
        // A movie holds no cheats, and would go out of step with them. A session has its own.
        if (app.launch().history || !options.movie.empty() || !options.record.empty()) {
            for (game::SavedCheat& cheat : cheats_) cheat.enabled = false;
        }
        for (const std::string& code : options.cheats) {
            if (platform::extension_of(code) == ".cht") {
                app.messages.attempt([&] { add_file(code); });
                continue;
            }
            std::erase_if(cheats_,
                          [&](const game::SavedCheat& cheat) { return cheat.code == code; });
            cheats_.push_back({code, "from the command line"});
        }
        if (enabled_count() > 0) app.messages.attempt([this] { apply(); });
    }

    void draw() override {
        draw_entry();
        if (ImGui::Button("Import FCEUX's .cht file…")) {
            app_.files.ask({"Import cheats", {".cht"}, [this](const auto& path) { import(path); }});
        }
        if (cheats_.empty()) {
            return placeholder(
                "Type a Game Genie code such as SXIOPO, or a raw one in hex: ADDRESS:VALUE or "
                "ADDRESS?COMPARE:VALUE. Join several with +.");
        }
        if (!ImGui::BeginTable("cheats", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit))
            return;
        ImGui::TableSetupColumn("Code");
        ImGui::TableSetupColumn("Note", ImGuiTableColumnFlags_WidthStretch);
        for (size_t row = 0; row < cheats_.size(); ++row) {
            ImGui::PushID(static_cast<int>(row));
            draw_row(row);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }

    void draw_status() override {
        if (enabled_count() == 0) return;
        ImGui::SameLine();
        badge(fmt::format("Cheats: {}", enabled_count()), color::kWarning);
    }

    bool take_file(const std::filesystem::path& path) override {
        if (platform::extension_of(path) != ".cht") return false;
        import(path);
        return true;
    }

    void freeze(uint16_t address, std::optional<uint8_t> value) override {
        constexpr std::string_view kNote = "frozen";
        for (game::SavedCheat& saved : cheats_) {
            const std::vector<Cheat> codes =
                saved.enabled ? formats::parse_cheats(saved.code) : std::vector<Cheat>();
            if (std::ranges::count(codes, address, &Cheat::address) > 0) saved.enabled = false;
        }
        std::erase_if(cheats_, [&](const game::SavedCheat& saved) {
            return !saved.enabled && saved.note == kNote;
        });
        if (value)
            cheats_.push_back({formats::format_cheat({address, *value}), std::string(kNote)});
        keep_and_apply();
    }

private:
    ptrdiff_t enabled_count() const {
        return std::ranges::count(cheats_, true, &game::SavedCheat::enabled);
    }

    void draw_entry() {
        bool adds = text_field("##code", "Code", code_, em(13));
        ImGui::SameLine();
        adds |=
            text_field("##note", "What it does", note_, ImGui::GetContentRegionAvail().x - em(4));
        ImGui::SameLine();
        if (ImGui::Button("Add", {-1, 0}) || adds) app_.later([this] { add(); });
    }

    void draw_row(size_t row) {
        game::SavedCheat& cheat = cheats_[row];
        ImGui::TableNextColumn();
        if (ImGui::Checkbox("##on", &cheat.enabled)) app_.later([this] { keep_and_apply(); });
        probe::mark("switch " + cheat.code);
        ImGui::SameLine();
        mono_text(cheat.code);
        ImGui::TableNextColumn();
        fitted_text(cheat.note, color::kDim);
        ImGui::TableNextColumn();
        if (!ImGui::Button("Remove")) return;
        app_.later([this, row] {
            cheats_.erase(cheats_.begin() + static_cast<ptrdiff_t>(row));
            keep_and_apply();
        });
    }

    void add() {
        if (formats::parse_cheats(code_).empty()) return;
        cheats_.push_back({std::string(trim(code_)), printable(note_)});
        code_ = note_ = "";
        keep_and_apply();
    }

    void add_file(const std::filesystem::path& path) {
        for (const formats::NamedCheat& read : formats::read_cheat_file(path)) {
            const game::SavedCheat added{formats::format_cheat(read.cheat), printable(read.name),
                                         read.enabled};
            std::erase_if(cheats_, [&](const game::SavedCheat& saved) {
                return saved.code == added.code && saved.note == added.note;
            });
            cheats_.push_back(added);
        }
    }

    void import(const std::filesystem::path& path) {
        add_file(path);
        keep_and_apply();
        app_.dock.show(kCheatsName);
    }

    void keep_and_apply() {
        app_.game_settings().cheats = cheats_;
        apply();
    }

    void apply() {
        std::vector<Cheat> active;
        for (const game::SavedCheat& saved : cheats_) {
            if (!saved.enabled) continue;
            for (const Cheat& cheat : formats::parse_cheats(saved.code)) active.push_back(cheat);
        }
        app_.session().input().edit(history::CheatsEdit{active});
    }

    App& app_;
    std::vector<game::SavedCheat> cheats_;
    std::string code_;
    std::string note_;
};

}  // namespace

std::unique_ptr<CheatList> make_cheats_panel(App& app) {
    return std::make_unique<CheatsPanel>(app);
}

}  // namespace ringside::window
