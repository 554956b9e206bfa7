#include <fmt/format.h>

#include <array>

#include "analysis/difference/difference.h"
#include "game/edited_game.h"
#include "queries/query.h"
#include "queries/script_columns.h"

namespace ringside::queries {
namespace {

// `before` and `after` are lines or, if the group has moved, addresses.
struct GroupChange {
    std::string_view kind;
    const analysis::Difference::Group* group;
    Datum before;
    Datum after;
};

Table<GroupChange> group_table(const analysis::Difference& difference, Reply& reply) {
    const auto scene = [&](const GroupChange& it) {
        return it.group->scene ? scene_name(*difference.profile, *it.group->scene) : std::nullopt;
    };
    return reply.table(formats::Columns<GroupChange>()
                           .add("kind", &GroupChange::kind)
                           .add("name", [](const GroupChange& it) { return it.group->name; })
                           .add("scene", scene)
                           .add("before", &GroupChange::before)
                           .add("after", &GroupChange::after));
}

Table<analysis::Difference::Bytes> changed_bytes_table(Reply& reply) {
    using Bytes = analysis::Difference::Bytes;
    const auto hex = [](const auto& bytes) { return fmt::format("{:02X}", fmt::join(bytes, "")); };
    return reply.table(formats::Columns<Bytes>()
                           .add_constant("kind", "bytes")
                           .add("name", &Bytes::area)
                           .add("file_offset", &Bytes::file_offset)
                           .add("before", [=](const Bytes& it) { return hex(it.before); })
                           .add("after", [=](const Bytes& it) { return hex(it.after); }),
                       &Bytes::text);
}

void add_group(const analysis::Difference::Group& group, const scripts::Profile& profile,
               const Table<GroupChange>& table, Reply& reply) {
    constexpr std::array kKinds{"script", "field", "pointer"};
    const formats::Columns<scripts::Line> columns = line_columns(profile);
    const auto show = [&](char sign, const std::optional<scripts::Line>& line) {
        if (!line) return Datum();
        reply.print(fmt::format("{} {:>8}  {:<32} ; {}", sign, profile.layout.text(line->position),
                                line->text, line->reading));
        return columns.row(*line);
    };
    reply.print(group.heading(profile));
    if (group.from && group.to && group.from != group.to) {
        table.add(
            {"move", &group, profile.layout.text(*group.from), profile.layout.text(*group.to)});
    }
    for (const auto& [before, after] : group.lines) {
        table.add(
            {kKinds[static_cast<size_t>(group.kind)], &group, show('-', before), show('+', after)});
    }
}

class DiffQuery : public Query {
    void declare(Parameters& parameters, Subject& subject) override {
        subject.declare_raw(parameters);
        subject.declare_game(parameters);
        parameters.input("OTHER", other_, "A patch, or a second ROM").required();
    }

    Status answer(Subject& subject, Reply& reply) override {
        const game::Game game = subject.game();
        const game::OtherImage other = game::read_other_image(game, other_);
        const analysis::Difference difference =
            analysis::compare_images(game.profile, {game.image, game.rom}, {other.file, other.rom});
        if (game.profile && !difference.profile) {
            reply.warn("the profile does not fit both images, so only bytes are compared");
        }
        if (difference.is_empty()) reply.say("there is no difference");
        const auto groups = group_table(difference, reply);
        const auto bytes = changed_bytes_table(reply);
        for (const auto& group : difference.groups)
            add_group(group, *difference.profile, groups, reply);
        bytes.add_all(difference.bytes);
        return Status::Done;
    }

    std::filesystem::path other_;
};

}  // namespace

QueryPointer diff_query() { return std::make_unique<DiffQuery>(); }

}  // namespace ringside::queries
