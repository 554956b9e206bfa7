// Which folder a game gets, and what it starts with.
#include "game/stored/game_folder.h"

#include <gmock/gmock.h>

#include "formats/patches/patch.h"
#include "game/stored/copies.h"
#include "platform/file.h"
#include "support/scratch.h"
#include "support/small_cart.h"
#include "text/text.h"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;

class GameFolders : public testing::Test {
protected:
    static std::vector<uint8_t> cart(uint8_t build) { return small_cart_file(store(0, build)); }

    game::GameFolder open(const game::GameSource& source) const {
        game::GameFolder folder(files.path("data"), game::open_game(source));
        EXPECT_EQ(folder.problem(), "");
        return folder;
    }

    game::GameSource place(const std::string& name, const std::vector<uint8_t>& image) const {
        platform::write_file(game::with_folder(files.path(name)), image);
        return {.rom = files.path(name)};
    }

    static std::string save_in(const game::GameFolder& folder) {
        return fs::exists(folder.battery()) ? platform::read_text_file(folder.battery()) : "none";
    }

    Scratch files;
};

TEST_F(GameFolders, TwoGamesOfOneNameShareNothing) {
    platform::write_file(open(place("a/game.nes", cart(1))).battery(), "first");
    EXPECT_EQ(save_in(open(place("b/game.nes", cart(2)))), "none");
    platform::write_file(open({files.path("b/game.nes")}).battery(), "second");
    EXPECT_EQ(save_in(open({files.path("a/game.nes")})), "first");
}

TEST_F(GameFolders, AGameIsFoundRenamedZippedOrWithAnotherHeader) {
    std::vector<uint8_t> image = cart(1);
    const fs::path own = open(place(".hidden.nes", image)).path();
    EXPECT_EQ(open(place("b/" + std::string(251, 'n') + ".nes", image)).path(), own);
    EXPECT_EQ(open({files.write_zip("z.zip", {{"in.nes", std::string(as_text(image))}})}).path(),
              own);
    image[6] |= 2;
    EXPECT_EQ(open(place("mended.nes", image)).path(), own);
}

TEST_F(GameFolders, ARebuildStartsFromACopyOfTheLastBuild) {
    const game::GameFolder first = open(place("game.nes", cart(1)));
    platform::write_file(first.battery(), "one");
    platform::write_file(game::with_folder(first.edits() / "a.toml"), "edits");
    const game::GameFolder second = open(place("game.nes", cart(2)));
    EXPECT_EQ(save_in(second), "one");
    EXPECT_EQ(platform::read_text_file(second.edits() / "a.toml"), "edits");
    platform::write_file(second.battery(), "two");
    EXPECT_EQ(save_in(open(place("game.nes", cart(3)))), "two");
    EXPECT_EQ(save_in(open(place("game.nes", cart(1)))), "one");
    EXPECT_EQ(save_in(open(place("game.nes", cart(4)))), "one");
}

TEST_F(GameFolders, APatchedGameStartsFromACopyAndSoDoesTheNextPatch) {
    const game::GameFolder plain = open(place("elsewhere/plain.nes", cart(1)));
    platform::write_file(plain.battery(), "plain");
    game::GameSource source = place("game.nes", cart(1));
    source.patches = {files.write("hack.ips", formats::make_ips(cart(1), cart(2)))};
    EXPECT_EQ(save_in(open(source)), "plain");
    platform::write_file(open(source).battery(), "hack");
    files.write("hack.ips", formats::make_ips(cart(1), cart(3)));
    EXPECT_EQ(save_in(open(source)), "hack");
    EXPECT_EQ(save_in(plain), "plain");
}

// Nothing says which of the two they belong to.
TEST_F(GameFolders, FilesByNameAreCopiedForEachGameOfThatNameAndLeftWhole) {
    for (const char* name : {"saves/game.sav", "states/game.9.state", "states/game.9.state.fm2",
                             "workspaces/game.toml"}) {
        platform::write_file(game::with_folder(files.path("data") / fs::path(name)), name);
    }
    platform::write_file(open(place("b/game.nes", cart(2))).battery(), "overwritten");
    open(place("other name.nes", cart(1)));
    const game::GameFolder folder = open(place("a/game.nes", cart(1)));
    EXPECT_EQ(save_in(folder), "saves/game.sav");
    EXPECT_EQ(platform::read_text_file(folder.state(9)), "states/game.9.state");
    EXPECT_EQ(platform::read_text_file(game::input_beside(folder.state(9))),
              "states/game.9.state.fm2");
    EXPECT_EQ(platform::read_text_file(folder.workspace()), "workspaces/game.toml");
    EXPECT_EQ(save_in(open({files.path("b/game.nes")})), "overwritten");
}

TEST(Backups, KeepTheLatestDistinctVersions) {
    const Scratch files;
    EXPECT_EQ(game::keep_backup(files.path("a.sav")), fs::path());
    for (int version = 1; version <= game::kMostBackups + 5; ++version) {
        game::keep_backup(files.write("a.sav", std::to_string(version)));
        game::keep_backup(files.path("a.sav"));
    }
    EXPECT_EQ(files.read("a.sav.bak"), "25");
    EXPECT_EQ(files.read("a.sav.20.bak"), "6");
    EXPECT_EQ(game::files_in(files.folder()).size(), 21U);
}

}  // namespace
}  // namespace ringside::test
