// The profile's meters and the user's watches: as numbers or bars, plotted, and over the game.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/watch_dialog.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kAddWatchAction = "Debug/Meters/Add a watch…";

class MetersPanel : public Panel {
public:
    MetersPanel(App& app, session::Workspace& workspace)
        : app_(app), session_(app.session()), workspace_(workspace) {
        app.actions.add({.path = kAddWatchAction, .shortcut = "Ctrl+Shift+W", .run = [this] {
                             app_.dock.show(kMetersName);
                             dialog_.open({}, workspace_.watches.size());
                         }});
        add_switch_for_all("Debug/Meters/Show all over the game", "Ctrl+Shift+H", kOverGame);
        add_switch_for_all("Debug/Meters/Plot all", "Ctrl+Shift+L", kPlotted);
    }

    void update() override {
        dialog_.draw(session_.names(), workspace_.watches);
        if (!reader_ || watches_ != workspace_.watches || profile_ != session_.profile()) compile();
    }

    void draw() override {
        for (size_t i = 0; i < count(); i++) draw_row(i);
        app_.actions.button(kAddWatchAction, "Add a watch…");
        if (count() == 0) placeholder("A watch shows any expression as a number, a bar or a plot.");
    }

    void draw_over_game(ImVec2 /*origin*/, ImVec2 /*pixel*/) override {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        ImVec2 end(canvas.GetClipRectMax().x - em(0.3F), canvas.GetClipRectMax().y - em(0.3F));
        for (size_t i = count(); i-- > 0;) {
            if (!is_on(i, kOverGame)) continue;
            const analysis::Meter& shown = reader_->meters()[i];
            const std::optional<int64_t> value = reader_->now(i);
            const std::string words = fmt::format("{}: {}", shown.label, shown.text(value));
            const float width = std::max(text_size(words).x, text_size(shown.label + ": 000").x);
            const ImVec2 corner = end - ImVec2(width + em(0.6F), em(1.1F));
            canvas.AddRectFilled(corner, end, color::faded(color::kBackdrop, 0.75F));
            canvas.AddRectFilled(corner,
                                 {corner.x + (end.x - corner.x) * fullness(i, value), end.y},
                                 color::faded(color::series(i), 0.5F));
            draw_text(corner + ImVec2(em(0.3F), 0), words);
            end.y = corner.y - 1;
        }
    }

private:
    // A watch holds its own switches. Those of the profile's meters are notes in the workspace.
    struct Switch {
        const char* key;
        bool session::Watch::*member;
    };
    static constexpr Switch kPlotted{"plotted", &session::Watch::is_plotted};
    static constexpr Switch kOverGame{"over_game", &session::Watch::is_over_game};

    size_t count() const { return reader_ ? reader_->meters().size() : 0; }

    std::string key_of(size_t index, const Switch& which) const {
        return fmt::format("{} {}", which.key, reader_->meters()[index].label);
    }

    bool is_on(size_t index, const Switch& which) const {
        if (index >= first_watch_) return watches_[index - first_watch_].*which.member;
        return workspace_.view.contains(key_of(index, which));
    }

    void turn(size_t index, const Switch& which, bool on) {
        if (index >= first_watch_) {
            watches_[index - first_watch_].*which.member = on;
            workspace_.watches = watches_;
        } else if (on) {
            workspace_.view[key_of(index, which)] = "yes";
        } else {
            workspace_.view.erase(key_of(index, which));
        }
    }

    void add_switch_for_all(const char* path, const char* shortcut, const Switch& which) {
        const auto are_all_on = [this, &which] {
            size_t on = 0;
            for (size_t i = 0; i < count(); i++) on += is_on(i, which);
            return on > 0 && on == count();
        };
        const auto turn_all = [this, &which, are_all_on] {
            const bool on = !are_all_on();
            for (size_t i = 0; i < count(); i++) turn(i, which, on);
        };
        app_.actions.add(
            {.path = path, .shortcut = shortcut, .run = turn_all, .checked = are_all_on});
    }

    void compile() {
        watches_ = workspace_.watches;
        profile_ = session_.profile();
        std::vector<analysis::Meter> meters =
            profile_ ? analysis::meters_of(*profile_) : std::vector<analysis::Meter>();
        first_watch_ = meters.size();
        problems_.assign(first_watch_ + watches_.size(), "");
        for (const session::Watch& watch : watches_) {
            try {
                meters.push_back(analysis::Meter::of(watch, session_.names()));
            } catch (const Error& error) {
                problems_[meters.size()] = error.what();
                meters.emplace_back().label = watch.label.empty() ? watch.expression : watch.label;
            }
        }
        reader_.emplace(session_, std::move(meters));
    }

    float fullness(size_t index, std::optional<int64_t> value) const {
        const int64_t maximum = reader_->meters()[index].maximum.evaluate(session_.console());
        if (maximum <= 0 || !value) return 0;
        return std::clamp(static_cast<float>(*value) / maximum, 0.0F, 1.0F);
    }

    void draw_row(size_t index) {
        const analysis::Meter& shown = reader_->meters()[index];
        const float label_width = ImGui::GetContentRegionAvail().x * 0.62F;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##meter")) ImGui::OpenPopup("menu");
        ImGui::OpenPopupOnItemClick("menu");
        tooltip(shown.value.text() + "\nClick to plot it or to put it over the game.");
        draw_text(corner, elided(shown.label, label_width - em(0.4F)), color::kDim);
        ImGui::SetCursorScreenPos(corner + ImVec2(label_width, 0));
        const std::optional<int64_t> value = reader_->now(index);
        probe::fact("meter " + shown.label, shown.text(value));
        if (!problems_[index].empty()) {
            fitted_text(problems_[index], color::kBad);
        } else if (shown.maximum) {
            meter(fullness(index, value), shown.text(value), color::series(index));
        } else {
            fitted_text(shown.text(value));
        }
        if (is_on(index, kPlotted)) draw_plot(index);
        draw_menu(index);
        ImGui::PopID();
    }

    // The present is at the right edge. A click goes to the frame under the pointer.
    void draw_plot(size_t index) {
        const std::vector<int64_t> values = reader_->plot(index);
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double floor = std::min<int64_t>(lowest, 0);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F), em(2.4F));
        const bool is_clicked = ImGui::InvisibleButton("plot", size);
        probe::mark("plot " + reader_->meters()[index].label);
        const float step = size.x / (analysis::MeterReader::kPlotFrames - 1);
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(corner, corner + size, color::kBackdrop);
        for (size_t age = 0; age < values.size(); age++) {
            const float height = (values.rbegin()[age] - floor) / std::max(highest - floor, 1.0);
            canvas.PathLineTo(corner + size - ImVec2(age * step, 2 + height * (size.y - 4)));
        }
        canvas.PathStroke(color::series(index));
        if (!ImGui::IsItemHovered()) return;
        const float back = (corner.x + size.x - ImGui::GetMousePos().x) / step;
        const size_t age = std::clamp<float>(back, 0, values.size() - 1);
        const uint64_t frame = session_.frame() - age;
        tooltip(fmt::format("Frame {}: {}", app_.shown_frame(frame),
                            reader_->meters()[index].text(values.rbegin()[age])));
        if (is_clicked) app_.later([this, frame] { session_.runner().seek_frame(frame); });
    }

    void draw_menu(size_t index) {
        if (!ImGui::BeginPopup("menu")) return;
        const auto switch_item = [&](const char* label, const Switch& which) {
            const bool on = is_on(index, which);
            if (ImGui::MenuItem(label, nullptr, on)) turn(index, which, !on);
        };
        switch_item("Plot over time", kPlotted);
        switch_item("Show over the game", kOverGame);
        if (index >= first_watch_) {
            const size_t watch = index - first_watch_;
            if (ImGui::MenuItem("Change…")) dialog_.open(watches_[watch], watch);
            if (ImGui::MenuItem("Remove"))
                workspace_.watches.erase(workspace_.watches.begin() + watch);
        }
        ImGui::EndPopup();
    }

    App& app_;
    session::Session& session_;
    session::Workspace& workspace_;
    WatchDialog dialog_;

    // The reader has the profile's meters, and then these watches.
    scripts::ProfilePointer profile_;
    std::vector<session::Watch> watches_;
    size_t first_watch_ = 0;
    std::optional<analysis::MeterReader> reader_;
    std::vector<std::string> problems_;  // by meter
};

}  // namespace

std::unique_ptr<Panel> make_meters_panel(App& app, session::Workspace& workspace) {
    return std::make_unique<MetersPanel>(app, workspace);
}

}  // namespace ringside::window
