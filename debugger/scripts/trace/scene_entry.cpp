#include "scripts/trace/scene_entry.h"

#include <fmt/format.h>

#include <array>

#include "scripts/trace/tracer.h"

namespace ringside::scripts {
namespace {

void add_entry_input(const SceneEntry& entry, const Context& context, formats::Movie& movie) {
    const uint64_t frame = context.console->frame();
    for (const SceneEntry::Poke& poke : entry.pokes) {
        if (poke.when && poke.when.evaluate(context) == 0) continue;
        const auto value = static_cast<uint8_t>(poke.value.evaluate(context));
        if (context.console->peek(poke.address) == value) continue;
        movie.pokes.push_back({frame, poke.address, value});
    }
    movie.set(frame, {.pads = {static_cast<uint8_t>(entry.buttons.evaluate(context)), 0}});
}

}  // namespace

formats::Movie enter_scene(Console& console, const ProfilePointer& profile, size_t scene) {
    const SceneEntry& entry = profile->scene_entry;
    std::array<int64_t, kSceneNumberSlot + 1> variables{};
    variables[kSceneNumberSlot] = profile->scenes[scene].numbers.front();
    Console ahead = console;
    const Context context{.console = &ahead, .variables = variables};

    bool has_fetched = false;
    Tracer tracer(profile);
    tracer.on_fetch = [&](const Console& /*console*/, const Fetch& fetch,
                          const Instruction& /*instruction*/) {
        has_fetched |= !profile->scene_number || fetch.scene == static_cast<int>(scene);
    };
    formats::Movie movie;
    movie.scene = profile->scenes[scene].name;
    for (uint64_t frames = 0; frames < entry.frame_limit; ++frames) {
        console = ahead;
        has_fetched = false;
        add_entry_input(entry, context, movie);
        formats::play_frame(ahead, movie, {.observer = &tracer});
        if (!has_fetched || (entry.ready && entry.ready.evaluate(context) == 0)) continue;
        // The scene's first frame keeps its pokes, but its buttons are the user's.
        movie.frames.resize(console.frame());
        console.set_pads({});
        return movie;
    }
    throw Error(
        fmt::format("the scene {} was not reached in {} frames; check [scenes.enter] in "
                    "the profile {}",
                    movie.scene, entry.frame_limit, profile->name));
}

}  // namespace ringside::scripts
