// Files that two windows change at once.
#include "game/stored/shared_file.h"

#include <gmock/gmock.h>

#include <future>

#include "game/stored/game_settings.h"
#include "session/workspace.h"
#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

TEST(SharedFile, KeepsWhatEachSideAddsChangesAndRemoves) {
    const Scratch files;
    session::Workspace start;
    start.comments = {{{false, 1}, "one"}, {{false, 2}, "two"}, {{false, 3}, "three"}};
    start.watches = {{"a", "1"}, {"b", "2"}};
    const std::string path = files.write("workspace.toml", start.text());
    game::SharedFile<session::Workspace> left(path);
    game::SharedFile<session::Workspace> right(path);

    left.value.comments.erase({false, 1});
    left.value.comments[{false, 3}] = "left";
    left.value.comments[{true, 4}] = "new";
    left.value.watches = {{"b", "2"}, {"c", "3"}};
    left.save();
    right.value.comments[{false, 2}] = "changed";
    right.value.comments[{false, 3}] = "right";
    right.value.watches.push_back({"d", "4"});
    right.save();
    left.value.view["layout"] = "Play";
    left.save();

    const session::Workspace both = game::SharedFile<session::Workspace>(path).value;
    EXPECT_TRUE(
        both.comments ==
        (session::Notes{{{false, 2}, "changed"}, {{false, 3}, "right"}, {{true, 4}, "new"}}));
    EXPECT_THAT(both.watches,
                UnorderedElementsAre(session::Watch{"b", "2"}, session::Watch{"c", "3"},
                                     session::Watch{"d", "4"}));
    EXPECT_EQ(both.view.at("layout"), "Play");
}

TEST(SharedFile, LosesNothingWhenBothWriteAtOnce) {
    const Scratch files;
    const auto add_cheats = [&](const std::string& side) {
        game::SharedFile<game::GameSettings> file(files.path("settings.toml"));
        for (int i = 0; i < 15; ++i) {
            file.value.cheats.push_back({"0075:09", side + std::to_string(i)});
            file.save();
        }
    };
    auto other = std::async(std::launch::async, add_cheats, "left");
    add_cheats("right");
    other.get();
    EXPECT_EQ(game::SharedFile<game::GameSettings>(files.path("settings.toml")).value.cheats.size(),
              30U);
}

TEST(SharedFile, OneDamagedWhileOpenIsLeftAloneAndTriedAgain) {
    const Scratch files;
    game::SharedFile<game::GameSettings> file(files.path("settings.toml"));
    file.value.region = Region::Dendy;
    files.write("settings.toml", "format = 2");
    EXPECT_THAT([&] { file.save(); }, testing::ThrowsMessage<Error>(HasSubstr("update Ringside")));
    EXPECT_EQ(files.read("settings.toml"), "format = 2");
    files.write("settings.toml", "format = 1");
    file.save();
    EXPECT_THAT(files.read("settings.toml"), HasSubstr("dendy"));
}

TEST(GameSettings, TheFirstVersionStillOpens) {
    const game::GameSettings expected{Region::Pal, {{"SXIOPO", "lives", false}}};
    EXPECT_TRUE(
        game::SharedFile<game::GameSettings>(source_path("tests/fixtures/game-settings-1.toml"))
            .value == expected);
    EXPECT_TRUE(game::GameSettings::parse(expected.text(), "") == expected);
}

}  // namespace
}  // namespace ringside::test
