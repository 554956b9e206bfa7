// Edits and recordings on disk.
#include "game/stored/stored_edits.h"

#include <gmock/gmock.h>

#include "game/movie_file.h"
#include "game/stored/copies.h"
#include "game/stored/edits_file.h"
#include "game/stored/recording_file.h"
#include "platform/file.h"
#include "support/paths.h"
#include "support/scratch.h"
#include "support/small_cart.h"

namespace ringside::test {
namespace {

// A game as one window has it.
struct OpenGame {
    explicit OpenGame(const Scratch& files)
        : game(game::open_game({files.path("game.nes")})), folder(files.path("data"), game) {}

    void edit(size_t offset, uint8_t value) {
        history.add({analysis::with_changes(*history.rom(), {{false, offset, 0, value}})});
        edits.save();
    }

    void restore_all() {
        for (const game::EarlierEdits* earlier : edits.offered()) edits.restore(earlier->file);
        edits.save();
    }

    uint8_t byte(size_t offset) const { return history.rom()->prg[offset]; }

    game::Game game;
    game::GameFolder folder;
    analysis::EditHistory history{game.rom};
    game::StoredEdits edits{folder, game, history};
};

class EditsOnDisk : public testing::Test {
protected:
    Scratch files;
    std::vector<uint8_t> image = small_cart_file({});
    std::string rom = files.write("game.nes", image);
};

TEST_F(EditsOnDisk, OfEveryOpeningAndWindowAreOfferedAndBecomeOne) {
    OpenGame(files).edit(100, 1);
    {
        OpenGame left(files);
        OpenGame right(files);
        left.edit(101, 2);
        right.edit(102, 3);
    }
    OpenGame all(files);
    EXPECT_EQ(all.edits.offered().size(), 3U);
    all.restore_all();
    EXPECT_TRUE(all.edits.offered().empty());

    OpenGame last(files);
    EXPECT_EQ(last.edits.offered().size(), 1U);
    last.restore_all();
    EXPECT_EQ((std::vector{last.byte(100), last.byte(101), last.byte(102)}),
              (std::vector<uint8_t>{1, 2, 3}));
}

TEST_F(EditsOnDisk, UndoDropsAnEditButNotTheEarlierOnesThatWereRestored) {
    OpenGame(files).edit(100, 1);
    OpenGame second(files);
    second.restore_all();
    second.history.undo();
    second.edit(101, 2);
    second.history.undo();
    second.edits.save();

    OpenGame third(files);
    ASSERT_EQ(third.edits.offered().size(), 1U);
    EXPECT_EQ(third.edits.offered()[0]->changes, (analysis::RomChanges{{false, 100, 0xFF, 1}}));
    third.edits.discard(third.edits.offered()[0]->file);
    EXPECT_TRUE(OpenGame(files).edits.offered().empty());
}

TEST_F(EditsOnDisk, CarryOverToARebuildWithoutUndoingIt) {
    OpenGame first(files);
    image[Rom::kHeaderSize + 200] = 7;
    files.write("game.nes", image);
    first.edit(100, 1);

    OpenGame rebuilt(files);
    rebuilt.restore_all();
    EXPECT_EQ(rebuilt.byte(100), 1);
    EXPECT_EQ(rebuilt.byte(200), 7);

    image[Rom::kHeaderSize + 100] = 9;
    files.write("game.nes", image);
    const OpenGame clashing(files);
    EXPECT_EQ(analysis::count_of(analysis::ChangeFit::Clashes,
                                 clashing.edits.offered().at(0)->changes, *clashing.game.rom),
              1U);

    image[Rom::kHeaderSize + 100] = 1;
    files.write("game.nes", image);
    EXPECT_TRUE(OpenGame(files).edits.offered().empty());
}

TEST_F(EditsOnDisk, ADamagedFileIsReportedAndLeftAlone) {
    const std::filesystem::path damaged = OpenGame(files).folder.edits() / "a.toml";
    platform::write_file(game::with_folder(damaged), "format = 1\n[[change]]\nchip = 'prg'");
    OpenGame game(files);
    game.edit(100, 1);
    EXPECT_THAT(game.edits.problems(), testing::ElementsAre(testing::HasSubstr("a.toml:2")));
    EXPECT_EQ(game::files_in(game.folder.edits()).size(), 2U);
}

TEST(EditsFile, TheFirstVersionStillOpens) {
    const analysis::RomChanges expected{
        {false, 0xD4, 0x94, 0x95}, {false, 0xD5, 1, 2}, {true, 0xD6, 0, 255}};
    EXPECT_EQ(
        game::parse_edits(platform::read_text_file(source_path("tests/fixtures/edits-1.toml")), ""),
        expected);
    EXPECT_EQ(game::parse_edits(game::format_edits(expected), ""), expected);
}

TEST(RecordingFile, KeepsTheMovieThatWasThereAndTheLongestTake) {
    const Scratch files;
    const game::Game game = game::open_game({files.write("game.nes", small_cart_file({}))});
    game::RecordingFile file(files.write("take.fm2", "the old movie"), game);
    for (const size_t length : {50, 10, 5}) {
        formats::Movie movie;
        movie.resize(length);
        file.write(movie);
    }
    EXPECT_EQ(files.read("take.fm2.bak"), "the old movie");
    EXPECT_EQ(read_movie(files.path("take.fm2"), game).frames.size(), 5U);
    EXPECT_EQ(read_movie(files.path("take.fm2.longest.bak"), game).frames.size(), 50U);
}

}  // namespace
}  // namespace ringside::test
