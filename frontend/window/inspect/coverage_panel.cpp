// How much of each script has run.
#include <fmt/format.h>

#include <string>
#include <vector>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class CoveragePanel : public InspectorPanel {
public:
    using InspectorPanel::InspectorPanel;

    void draw() override {
        const scripts::Listing& listing = session_.listing();
        text_field("##filter", "Filter by name", filter_, em(11));
        for (size_t tier = 0; tier < profile().tiers.size(); tier++) draw_total(listing, tier);
        std::vector<const scripts::Script*> rows;
        for (const scripts::Script& script : listing.scripts()) {
            const bool is_traced = !profile().tiers[script.tier].hooks.empty();
            if (is_traced && analysis::has_words(script.title, filter_)) rows.push_back(&script);
        }
        draw_rows("coverage", {{"Start", 4.5F}, {"Script"}, {"Instructions run", 14}}, rows.size(),
                  [&](size_t row) { draw_row(listing, *rows[row]); });
    }

private:
    void draw_total(const scripts::Listing& listing, size_t tier) {
        const analysis::Coverage coverage =
            analysis::coverage_of(listing, tier, session_.history().journal());
        if (coverage.of == 0 || profile().tiers[tier].hooks.empty()) return;
        const std::string words =
            fmt::format("{} {}%", profile().tiers[tier].name, 100 * coverage.run / coverage.of);
        same_line_if_fits(text_size(words).x);
        text(words, color::series(tier));
    }

    void draw_row(const scripts::Listing& listing, const scripts::Script& script) {
        if (row_button(false, "coverage " + script.name)) inspector_.reveal(script.start);
        mono_text(profile().layout.text(script.start), color::series(script.tier));
        cell(script.title, color::kText);
        const analysis::Coverage coverage =
            analysis::coverage_of(listing, script, session_.history().journal());
        if (!ImGui::TableNextColumn() || coverage.of == 0) return;
        meter(static_cast<float>(coverage.run) / coverage.of,
              fmt::format("{} of {}", coverage.run, coverage.of), color::kGood);
    }

    std::string filter_;
};

}  // namespace

std::unique_ptr<Panel> make_coverage_panel(App& app, Inspector& inspector) {
    return std::make_unique<CoveragePanel>(app, inspector);
}

}  // namespace ringside::window
