// Each request for a script, and what had become of it by the present moment.
#include <fmt/format.h>

#include <utility>
#include <vector>

#include "debugger/analysis.h"
#include "window/inspect/inspect.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

class RequestsPanel : public InspectorPanel {
public:
    using InspectorPanel::InspectorPanel;

    void draw() override {
        if (profile().bookkeeping.request_kinds.empty()) {
            return placeholder(
                "The profile has no [requests] to say how this game asks for scripts.");
        }
        // Requests that history holds beyond the present stay listed, with their outcomes.
        const std::vector<analysis::Request> all =
            analysis::requests_until(ledger(), session_.history().last_cycle());
        const std::vector<analysis::Request> now =
            analysis::requests_until(ledger(), session_.cycle());
        ImGui::Checkbox("Only the dropped", &only_dropped_);
        std::vector<size_t> rows;
        for (size_t i = 0; i < all.size(); i++) {
            if (!only_dropped_ || all[i].state == analysis::Request::State::Dropped)
                rows.push_back(i);
        }
        if (rows.empty())
            return placeholder(all.empty() ? "Nothing has been requested yet."
                                           : "No request has been dropped.");
        draw_last_loss(now);
        const bool has_grown = std::exchange(row_count_, rows.size()) != rows.size();
        draw_rows(
            "requests",
            {{"Frame", 3.2F}, {"Clock", 2.8F}, {"By", 6.4F}, {"For", 6.2F}, {"Outcome"}},
            rows.size(),
            [&](size_t row) { draw_row(rows[row] < now.size() ? now : all, rows[row]); },
            has_grown ? std::optional(rows.size()) : std::nullopt);
    }

private:
    // In full, since a row has room for only the start of a cause.
    void draw_last_loss(const std::vector<analysis::Request>& requests) const {
        for (size_t i = requests.size(); i-- > 0;) {
            if (requests[i].state != analysis::Request::State::Dropped) continue;
            return wrapped_text(fmt::format("Last dropped, from frame {}: {}",
                                            app_.shown_frame(requests[i].made.frame),
                                            analysis::outcome_text(ledger(), requests, i)),
                                color::kDim);
        }
    }

    void draw_row(const std::vector<analysis::Request>& requests, size_t index) {
        const analysis::Request& request = requests[index];
        const std::string by = analysis::requester_text(profile(), request);
        const ImU32 ink = inspector_.begin_row(request.made, "request " + by);
        cell(by, ink);
        cell(analysis::id_text(analysis::listing_for(session_, request.made.scene),
                               profile().bookkeeping.request_tier, request.id),
             ink);
        if (!ImGui::TableNextColumn()) return;
        text(analysis::state_text(request.state), request_color(request.state));
        ImGui::SameLine();
        fitted_text(analysis::outcome_text(ledger(), requests, index), ink);
    }

    bool only_dropped_ = false;
    size_t row_count_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_requests_panel(App& app, Inspector& inspector) {
    return std::make_unique<RequestsPanel>(app, inspector);
}

}  // namespace ringside::window
