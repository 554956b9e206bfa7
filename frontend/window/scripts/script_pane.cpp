#include "window/scripts/script_pane.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

// "Chose hook, option 3 of 8", or whether a branch was taken.
std::string choice_words(const scripts::Listing& listing, const scripts::Line& line, int pick) {
    const bool has_options = line.opcode && line.opcode->options;
    const auto options = std::ranges::count_if(line.tokens, [](auto& it) { return !!it.pick; });
    for (const LineLayout::Piece& piece : lay_out_line(listing, line, 0).pieces) {
        if (piece.token->pick != pick) continue;
        return has_options ? fmt::format("Chose {}, option {} of {}", piece.text, pick + 1, options)
                           : "Went to " + piece.text;
    }
    return "Did not branch";
}

struct Counter {
    std::string words;
    ImU32 ink;
    float width;
    const char* meaning;
};

std::vector<Counter> counters_of(const scripts::ThreadStatus& now) {
    std::vector<Counter> counters;
    const auto add = [&](std::string words, const char* longest, ImU32 ink, const char* meaning) {
        const float width = std::max(text_size(words).x, text_size(longest).x) + em(0.7F);
        counters.push_back({std::move(words), ink, std::round(width), meaning});
    };
    if (now.timer) {
        add(fmt::format("timer {}", *now.timer), "timer 000",
            *now.timer ? color::kText : color::kDim, "The frames that this script has yet to wait");
    }
    if (now.loop) {
        add(fmt::format("loop {}", *now.loop), "loop 0", *now.loop ? color::kText : color::kDim,
            "Its loop counter");
    }
    if (now.is_locked) {
        add(*now.is_locked ? "locked" : "open", "locked",
            *now.is_locked ? color::kWarning : color::kDim,
            "While it is locked, no other script can replace this one");
    }
    return counters;
}

}  // namespace

ScriptPane::ScriptPane(App& app, ScriptPanes& panes, size_t tier, size_t instance)
    : is_shown(app.profile().tiers[tier].has_pane),
      app_(app),
      tier_(tier),
      instance_(instance),
      view_(app, panes) {}

std::string ScriptPane::title() const {
    const scripts::Tier& tier = app_.profile().tiers[tier_];
    if (tier.instances.empty()) return tier.title;
    return fmt::format("{}: {}", tier.title, tier.instances[instance_]);
}

const scripts::Thread& ScriptPane::thread() const {
    return app_.session().trace().thread(tier_, instance_);
}

scripts::ThreadStatus ScriptPane::status() const {
    scripts::ThreadStatus now = scripts::thread_status(app_.profile(), app_.session().trace(),
                                                       app_.console(), tier_, instance_);
    // Stopped at the fetch, the game's own variables do not yet speak of this instruction.
    if (thread().last && thread().last->cycle == app_.session().cycle()) {
        now.position = thread().last->position;
        now.is_running = true;
    }
    return now;
}

// A line that the user has sought out may belong to another scene.
const scripts::Listing& ScriptPane::listing() const {
    const scripts::Listing& present = app_.session().listing();
    return !visited_ || present.find(*visited_) ? present : app_.session().listing_of({});
}

std::optional<scripts::Position> ScriptPane::selection() const {
    return view_.selected ? view_.selected : status().position;
}

void ScriptPane::visit(scripts::Position position) {
    is_shown = true;
    visited_ = view_.selected = position;
    last_cycle_ = app_.session().cycle();
    was_running_ = app_.session().runner().is_running();
    view_.scroll_again();
}

// A script that is sought out during play stays in view; a step, a stop or a resume ends the visit.
void ScriptPane::follow_if_moved() {
    const session::Session& session = app_.session();
    const bool has_moved = std::exchange(last_cycle_, session.cycle()) != session.cycle();
    const bool plays_on =
        std::exchange(was_running_, session.runner().is_running()) && session.runner().is_running();
    if (has_moved && !plays_on) visited_ = view_.selected = std::nullopt;
}

void ScriptPane::draw(bool is_active) {
    const scripts::ThreadStatus now = status();
    const std::optional<scripts::Position> focus = visited_ ? visited_ : now.position;
    const scripts::Script* script = focus ? listing().script_of(*focus, now.base) : nullptr;
    if (script && view_.selected && !std::ranges::binary_search(script->lines, *view_.selected)) {
        view_.selected.reset();
    }
    draw_heading(now, is_active);
    draw_script_picker(script);
    tell_probe(now);
    if (!script) return placeholder("Nothing has run yet.");

    const ImVec2 room = ImGui::GetContentRegionAvail();
    const int reading_rows = room.y > em(24) ? 3 : 2;
    view_.draw({listing(), *script, *focus, now.position, now.is_running, thread().last_random},
               room.y - em(reading_rows) - 2 * ImGui::GetStyle().ItemSpacing.y);
    ImGui::Separator();
    draw_reading(*script);
}

void ScriptPane::draw_heading(const scripts::ThreadStatus& now, bool is_active) const {
    const ImU32 ink = color::series(tier_);
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    ImGui::GetWindowDrawList()->AddRectFilled(corner - ImVec2(0, em(0.33F)),
                                              corner + ImVec2(ImGui::GetWindowWidth(), -em(0.2F)),
                                              is_active ? ink : color::faded(ink, 0.2F));
    ImGui::GetWindowDrawList()->PopClipRect();

    const std::vector<Counter> counters = counters_of(now);
    const float gap = std::round(em(0.25F));
    float left = ImGui::GetWindowWidth() + gap;
    for (const Counter& counter : counters) left -= counter.width + gap;
    {
        const WithFont font(Font::Bold);
        left = std::max(left, std::min(text_size(title()).x, em(6)) + gap);
        text(elided(title(), left), ink);
    }
    for (const Counter& counter : counters) {
        ImGui::SameLine(left);
        badge(counter.words, counter.ink, counter.width);
        tooltip(counter.meaning);
        left += counter.width + gap;
    }
}

void ScriptPane::draw_script_picker(const scripts::Script* script) {
    const char* const back = "Follow";
    const float room = ImGui::GetContentRegionAvail().x - (visited_ ? text_size(back).x + em() : 0);
    const std::string name = script ? script->title : "Choose a script";
    if (link(elided(name, room - em()) + " ▾", color::kDim)) ImGui::OpenPopup("scripts");
    probe::mark("scripts of " + title());
    if (visited_) {
        ImGui::SameLine(ImGui::GetWindowWidth() - text_size(back).x);
        if (link(back)) visited_ = view_.selected = std::nullopt;
        tooltip("Go back to the script that is running");
    }
    ImGui::SetNextWindowSizeConstraints({em(22), 0}, {em(22), em(20)});
    if (!ImGui::BeginPopup("scripts")) return;
    for (const scripts::Script& other : listing().scripts()) {
        if (other.tier != tier_) continue;
        ImGui::PushID(&other);
        if (selectable_row(other.title, &other == script)) {
            app_.later([this, start = other.start] { visit(start); });
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void ScriptPane::draw_reading(const scripts::Script& script) const {
    const scripts::Line* line = listing().find(selection().value_or(script.start));
    if (!line) return;
    std::string words = line->reading;
    if (!words.empty()) words[0] = static_cast<char>(std::toupper(words[0] & 0xFF));
    const std::optional<scripts::Fetch>& choice = thread().last_random;
    if (choice && choice->position == line->position) {
        words = choice_words(listing(), *line, choice->pick) + ". " + words;
    }
    wrapped_text(words);
    tooltip(words);
}

void ScriptPane::tell_probe(const scripts::ThreadStatus& now) const {
    if (!probe::is_on()) return;
    const scripts::Profile& profile = app_.profile();
    const scripts::Tier& tier = profile.tiers[tier_];
    const std::string name = tier.instances.empty() ? tier.name : tier.instances[instance_];
    if (now.position) probe::fact("current " + name, profile.layout.text(*now.position));
    if (view_.selected) probe::fact("selected " + name, profile.layout.text(*view_.selected));
    const ImVec2 corner = ImGui::GetWindowPos();
    probe::mark("panel " + title(), corner, corner + ImGui::GetWindowSize());
}

}  // namespace ringside::window
