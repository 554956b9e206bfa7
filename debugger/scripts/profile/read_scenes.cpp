// [scenes], [[scene]] and [[data]]: the parts of a game, how to reach each, and where its data is.
#include <limits>

#include "scripts/profile/sections.h"
#include "text/text.h"

namespace ringside::scripts {
namespace {

constexpr size_t kMaxScenes = 4096;
constexpr size_t kMaxSceneValues = 64;

SceneEntry read_scene_entry(const Section& table, const Names& names) {
    SceneEntry entry;
    for (const Section& poke : table.tables("pokes")) {
        entry.pokes.push_back({poke["at"].address(), poke["value"].required().expression(names),
                               poke["when"].expression(names)});
    }
    entry.buttons = table["buttons"].expression(names);
    entry.ready = table["ready"].expression(names);
    entry.frame_limit = table["frame_limit"].number_or(entry.frame_limit, 1, 100'000);
    return entry;
}

Scene read_scene(const Section& table, const Profile& profile, const Names& names,
                 const std::vector<Expression>& usual_values) {
    Scene scene;
    scene.name = table["name"].text();
    scene.title = table["title"].text_or(scene.name);
    for (const Section& number : table.tables("number")) {
        scene.numbers.push_back(number.number(0, std::numeric_limits<int32_t>::max()));
    }
    if (scene.numbers.empty()) scene.numbers.push_back(profile.scenes.size());
    scene.values = usual_values;
    for (size_t i = 0; i < scene.values.size(); ++i) {
        const Section own = table["values"][profile.scene_values[i]];
        if (own) scene.values[i] = own.expression(names);
    }
    for (const Section& type : table["names"].members()) {
        if (!find_type(profile, type.key())) type.fail("there is no type of this name");
        scene.names[lower_case(type.key())] = read_value_names(type);
    }
    return scene;
}

}  // namespace

Names names_with_variables(const Profile& profile) {
    Names names(&profile.names);
    names.define("random", Expression::variable(kRandomSlot));
    names.define("instance", Expression::variable(kInstanceSlot));
    names.define("number", Expression::variable(kSceneNumberSlot));
    for (size_t i = 0; i < profile.scene_values.size(); ++i) {
        names.define(profile.scene_values[i], Expression::variable(kFirstSceneSlot + i));
    }
    return names;
}

void read_scenes(const Section& root, Profile& profile) {
    const Section scenes = root["scenes"];
    const std::vector<Section> values = scenes["values"].members();
    if (values.size() > kMaxSceneValues) scenes["values"].fail("there may be 64 at most");
    for (const Section& value : values) profile.scene_values.push_back(value.key());
    const Names names = names_with_variables(profile);

    std::vector<Expression> usual_values;
    usual_values.reserve(values.size());
    for (const Section& value : values) usual_values.push_back(value.expression(names));
    profile.scene_number = scenes["current"].expression(profile.names);
    profile.scene_bank = scenes["bank"].expression(names);
    profile.scene_entry = read_scene_entry(scenes["enter"], names);

    for (const Section& table : root.tables("scene")) {
        if (profile.scenes.size() == kMaxScenes) table.fail("there may be 4096 at most");
        table.attempt(
            [&] { profile.scenes.push_back(read_scene(table, profile, names, usual_values)); });
    }
    for (const Section& table : root.tables("data")) {
        table.attempt([&] {
            profile.data_blocks.push_back({table["name"].name(),
                                           table["at"].required().expression(names),
                                           static_cast<uint32_t>(table["size"].number(1, 0x2000)),
                                           table["copied_to"].address()});
        });
    }
}

}  // namespace ringside::scripts
