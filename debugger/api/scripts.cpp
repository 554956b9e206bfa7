#include "ringside/scripts.h"

#include "api/scripts_parts.h"
#include "scripts/listing/source.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/scene_entry.h"

namespace ringside {
namespace {

scripts::ProfilePointer recognised_profile(const Rom& rom) {
    const auto [profile, note] = scripts::recognise(rom);
    if (!profile) throw Error(note.empty() ? "no built-in profile describes this game" : note);
    return profile;
}

scripts::ProfilePointer fitting_profile(const Rom& rom, std::string_view text) {
    scripts::ProfilePointer profile = scripts::parse_profile(text, "profile", {}, &rom);
    if (const auto reason = mismatch(*profile, rom)) throw Error(*reason);
    return profile;
}

ScriptLine public_line(const scripts::Profile& profile, const scripts::Line& line) {
    const scripts::Position at = line.position;
    return {.tier = profile.tiers[line.tier].name,
            .address = profile.layout.text(at),
            .offset = at.in_ram ? std::nullopt : std::optional<size_t>(at.value),
            .bytes = line.bytes,
            .op = line.op(),
            .text = line.text,
            .reading = line.reading};
}

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const Named& thing : things) names.push_back(thing.name);
    return names;
}

}  // namespace

Scripts::Scripts(const std::shared_ptr<const Rom>& rom)
    : parts_(std::make_unique<Parts>(recognised_profile(*rom), rom)) {}
Scripts::Scripts(const std::shared_ptr<const Rom>& rom, std::string_view profile)
    : parts_(std::make_unique<Parts>(fitting_profile(*rom, profile), rom)) {}
Scripts::Scripts(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Scripts::Scripts(Scripts&& other) noexcept = default;
Scripts& Scripts::operator=(Scripts&& other) noexcept = default;
Scripts::~Scripts() = default;

std::vector<std::string> Scripts::tiers() const { return names_of(parts_->profile->tiers); }
std::vector<std::string> Scripts::scenes() const { return names_of(parts_->profile->scenes); }

std::vector<ScriptLine> Scripts::lines(std::string_view scene) const {
    const scripts::Profile& profile = *parts_->profile;
    const scripts::Listing listing(
        parts_->profile, parts_->listing.rom(),
        scene.empty() ? std::nullopt : std::optional(profile.scene_index(scene)));
    std::vector<ScriptLine> lines;
    for (const scripts::Line* line : scripts::lines_of(listing)) {
        if (!line->is_data) lines.push_back(public_line(profile, *line));
    }
    return lines;
}

void Scripts::enter_scene(Console& console, std::string_view scene) const {
    scripts::enter_scene(console, parts_->profile, parts_->profile->scene_index(scene));
}

int64_t Scripts::evaluate(std::string_view expression, const Console& console) const {
    return parts_->profile->expression(expression).evaluate(console);
}

RunEnd Scripts::run_frame(Console& console, const std::function<void(const ScriptStep&)>& on_step,
                          RunOptions options) {
    const scripts::Profile& profile = *parts_->profile;
    parts_->tracer.on_fetch = [&](const Console& now, const scripts::Fetch& fetch,
                                  const scripts::Instruction& seen) {
        parts_->listing.add_seen(seen, now);
        const scripts::Line line = parts_->listing.line_for(seen);
        const auto& instances = profile.tiers[fetch.tier].instances;
        on_step({public_line(profile, line), fetch.frame,
                 fetch.scene < 0 ? "" : profile.scenes[fetch.scene].name,
                 instances.empty() ? "" : instances[fetch.instance], line.outcome(fetch.pick)});
    };
    options.observer = &parts_->tracer;
    return console.run_frame(options);
}

}  // namespace ringside
