#include "combat/frame_data_file.h"

#include <fmt/format.h>

#include "text/text.h"

namespace ringside {
namespace {

struct Column {
    std::string name;
    std::string text;
    Json json;
};

Column column(std::string name, std::string_view words) {
    return {std::move(name), std::string(words), words};
}

Column column(std::string name, std::optional<int64_t> number) {
    return {std::move(name), number ? std::to_string(*number) : "", number};
}

Column column(std::string name, const FrameSet& frames) {
    Json runs = Json::array();
    for (const FrameSet::Run& run : frames.runs()) runs.push(std::vector{run.first, run.last});
    return {std::move(name), frames.text(), runs};
}

std::vector<Column> columns_of(const Profile& profile, std::string_view scene,
                               const FrameData& data) {
    const Combat& combat = *profile.combat;
    std::vector<Column> columns{
        column("scene", scene),
        column("id", data.attack.id),
        column("attack", data.attack.name),
        column("address", profile.layout.text(data.attack.start)),
        column("start", !data.is_measured ? "none"
                        : data.is_forced  ? "forced"
                                          : "seen"),
        column("wind_up", data.wind_up),
        column("longest_wind_up", data.longest_wind_up),
        column("active", data.active),
        column("recovery", data.recovery),
        column("length", data.length),
        column("damage", data.damage),
        {"blows", fmt::format("{}", fmt::join(data.blows, " ")), data.blows},
    };
    for (size_t i = 0; i < combat.guards.size(); ++i) {
        const std::string name = "open_" + combat.guards[i].name;
        columns.push_back(column(name, data.guards[i].open));
        columns.push_back(column(name + "_after_defence", data.guards[i].open_after_defence));
    }
    for (size_t i = 0; i < combat.moves.size(); ++i) {
        const Move& move = combat.moves[i];
        const FrameData::MoveResult& result = data.moves[i];
        columns.push_back(column(move.name + "_works", result.works));
        if (move.kind == Move::Kind::Attack) {
            columns.push_back(column(move.name + "_knocks_down", result.knocks_down));
            continue;
        }
        columns.push_back(column(move.name + "_damage", result.damage));
        columns.push_back(column(move.name + "_recovery", result.recovery));
    }
    columns.push_back(column("note", data.note));
    return columns;
}

// A spreadsheet would run a name that begins like a formula.
std::string csv_cell(std::string_view text) {
    std::string cell = printable(text);
    if (trim(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
    if (cell.find_first_of(",\";") == std::string::npos) return cell;
    return fmt::format("\"{}\"", fmt::join(split(cell, '"'), "\"\""));
}

std::string csv_line(const std::vector<Column>& columns, std::string Column::*part) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const Column& each : columns) cells.push_back(csv_cell(each.*part));
    return fmt::format("{}", fmt::join(cells, ","));
}

}  // namespace

std::string frame_data_csv_header(const Profile& profile) {
    return csv_line(columns_of(profile, "", FrameData(*profile.combat, {})), &Column::name);
}

std::string frame_data_csv(const Profile& profile, std::string_view scene, const FrameData& data) {
    return csv_line(columns_of(profile, scene, data), &Column::text);
}

Json frame_data_json(const Profile& profile, std::string_view scene, const FrameData& data) {
    Json json = Json::object();
    for (const Column& each : columns_of(profile, scene, data)) json.set(each.name, each.json);
    return json;
}

}  // namespace ringside
