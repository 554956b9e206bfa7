#include "combat/frame_data_file.h"

namespace ringside::combat {
namespace {

void add_guard_columns(formats::Columns<FrameData>& columns, const std::string& name,
                       size_t guard) {
    columns
        .add("open_" + name, [=](const FrameData& it) { return ranges_of(it.guards[guard].open); })
        .add("open_" + name + "_after_defence",
             [=](const FrameData& it) { return ranges_of(it.guards[guard].open_after_defence); });
}

void add_move_columns(formats::Columns<FrameData>& columns, const scripts::Move& move,
                      size_t index) {
    columns.add(move.name + "_works",
                [=](const FrameData& it) { return ranges_of(it.moves[index].works); });
    if (move.kind == scripts::Move::Kind::Attack) {
        columns.add(move.name + "_knocks_down",
                    [=](const FrameData& it) { return ranges_of(it.moves[index].knocks_down); });
        return;
    }
    columns.add(move.name + "_damage", [=](const FrameData& it) { return it.moves[index].damage; })
        .add(move.name + "_recovery",
             [=](const FrameData& it) { return it.moves[index].recovery; });
}

void add_landing_columns(formats::Columns<FrameData>& columns, const std::string& name, size_t move,
                         FrameData::Landings FrameData::MoveResult::*part) {
    columns
        .add(name + "_best",
             [=](const FrameData& it) { return ranges_of((it.moves[move].*part).best); })
        .add(name + "_deals", [=](const FrameData& it) {
            const FrameData::Landings& landings = it.moves[move].*part;
            return landings.frames.empty() ? std::nullopt : std::optional(landings.most);
        });
}

void add_punch_columns(formats::Columns<FrameData>& columns, const scripts::Combat& combat) {
    columns
        .add("counter",
             [&](const FrameData& it) {
                 return it.counter ? std::optional(combat.moves[it.counter->punch].name)
                                   : std::nullopt;
             })
        .add("counter_frame", [](const FrameData& it) {
            return it.counter ? std::optional(it.counter->frame) : std::nullopt;
        });
    for (size_t i = 0; i < combat.moves.size(); ++i) {
        if (combat.moves[i].kind != scripts::Move::Kind::Attack) continue;
        const std::string& name = combat.moves[i].name;
        add_landing_columns(columns, name, i, &FrameData::MoveResult::landings);
        columns.add(name + "_follow_up",
                    [=](const FrameData& it) { return ranges_of(it.moves[i].follow_up.frames); });
        add_landing_columns(columns, name + "_follow_up", i, &FrameData::MoveResult::follow_up);
    }
}

const char* how_started(const FrameData& data) {
    if (!data.is_measured) return "none";
    return data.is_forced ? "forced" : "seen";
}

}  // namespace

Datum::List ranges_of(const FrameSet& frames) {
    Datum::List ranges;
    for (const auto& [first, last] : frames.runs()) ranges.emplace_back(Datum::Range{first, last});
    return ranges;
}

formats::Columns<SceneFrameData> frame_data_columns(const scripts::Profile& profile) {
    const scripts::Combat& combat = combat_of(profile);
    formats::Columns<FrameData> columns;
    columns.add("id", [](const FrameData& it) { return it.attack.id; })
        .add("attack", [](const FrameData& it) { return it.attack.name; })
        .add("address", [&](const FrameData& it) { return profile.layout.text(it.attack.start); })
        .add("start", how_started)
        .add("wind_up", &FrameData::wind_up)
        .add("longest_wind_up", &FrameData::longest_wind_up)
        .add("active", &FrameData::active)
        .add("recovery", &FrameData::recovery)
        .add("length", &FrameData::length)
        .add("damage", &FrameData::damage)
        .add("blows", &FrameData::blows);
    for (size_t i = 0; i < combat.guards.size(); ++i)
        add_guard_columns(columns, combat.guards[i].name, i);
    for (size_t i = 0; i < combat.moves.size(); ++i) add_move_columns(columns, combat.moves[i], i);
    columns.add("note", &FrameData::note);
    add_punch_columns(columns, combat);
    return formats::Columns<SceneFrameData>()
        .add("scene", &SceneFrameData::scene)
        .include(columns, [](const SceneFrameData& it) -> const FrameData& { return it.data; });
}

std::string frame_data_csv_header(const scripts::Profile& profile) {
    return csv_header(frame_data_columns(profile).list());
}

std::string frame_data_csv(const scripts::Profile& profile, std::string_view scene,
                           const FrameData& data) {
    const formats::Columns<SceneFrameData> columns = frame_data_columns(profile);
    return csv_line(columns.list(), columns.row({scene, data}));
}

std::string frame_data_json(const scripts::Profile& profile, std::string_view scene,
                            const FrameData& data) {
    return frame_data_columns(profile).row({scene, data}).json();
}

}  // namespace ringside::combat
