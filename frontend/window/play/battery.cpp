// Keeps a cart's battery-backed RAM in a raw .sav file, as FCEUX and Mesen do.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "platform/file.h"
#include "window/play/play.h"
#include "window/shell/app.h"

namespace ringside::ui {
namespace {

namespace fs = std::filesystem;

class Battery : public Feature {
public:
    explicit Battery(App& app) : app_(app), path_(app.game_file("saves", ".sav")) {
        const LaunchOptions& options = app.launch().options;
        // A movie starts from blank RAM, and must not replace the player's own progress.
        if (!app.game().rom->has_battery || !options.movie.empty() || !options.record.empty())
            return;
        const fs::path beside_rom = options.source.rom.parent_path() / (app.game().name + ".sav");
        const fs::path& source = fs::exists(path_) ? path_ : beside_rom;
        if (fs::exists(source) && !load(source) && source == path_) return;
        saved_ = contents();
    }

    void update() override {
        constexpr double kSecondsBetweenSaves = 2;
        if (ImGui::GetTime() < checked_at_ + kSecondsBetweenSaves) return;
        checked_at_ = ImGui::GetTime();
        save_if_changed();
    }

    void close() override { save_if_changed(); }

private:
    std::vector<uint8_t> contents() const {
        std::vector<uint8_t> bytes(app_.console().size(Space::PrgRam));
        for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = app_.console().peek(Space::PrgRam, i);
        return bytes;
    }

    bool load(const fs::path& source) {
        return app_.messages.attempt([&] {
            const std::vector<uint8_t> bytes =
                read_file(source, {"a battery save", kRomLimit.bytes});
            Console console = app_.console();
            if (bytes.size() != console.prg_ram().size()) {
                fail_on_file(
                    source,
                    fmt::format("has {} bytes, but this cart saves {}. It is left as it is{}",
                                bytes.size(), console.prg_ram().size(),
                                source == path_ ? "; move it away to save your progress" : ""));
            }
            if (!app_.launch().options.state.empty()) return;  // a state has its own
            std::ranges::copy(bytes, console.prg_ram().begin());
            app_.restart(console, app_.launch().movie);
            app_.session().play(app_.launch().movie);
            app_.is_replayable = false;
        });
    }

    void save_if_changed() {
        if (saved_.empty()) return;
        std::vector<uint8_t> now = contents();
        if (now == saved_) return;
        write_file(with_folder(path_), now);
        saved_ = std::move(now);
    }

    App& app_;
    fs::path path_;
    std::vector<uint8_t> saved_;  // empty if nothing is to be written
    double checked_at_ = 0;
};

}  // namespace

std::unique_ptr<Feature> make_battery(App& app) { return std::make_unique<Battery>(app); }

}  // namespace ringside::ui
