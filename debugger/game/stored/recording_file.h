// The file of a movie that is being recorded, which is written again and again as it grows.
#pragma once

#include <cstddef>
#include <filesystem>

#include "formats/movies/movie.h"
#include "game/game.h"

namespace ringside::game {

class RecordingFile {
public:
    // Keeps a backup of a file that is there. The movie is marked as being for this game, whatever
    // is edited later. Throws Error.
    RecordingFile(std::filesystem::path path, Game game);

    const std::filesystem::path& path() const { return path_; }
    // Empty if there was no file.
    const std::filesystem::path& backup() const { return backup_; }

    // Before a rerecord shortens the longest take so far, that is copied to FILE.longest.bak.
    // Throws Error. Any one thread may call it.
    void write(formats::Movie movie);

private:
    std::filesystem::path path_;
    std::filesystem::path backup_;
    Game game_;
    size_t length_ = 0;
    size_t longest_backup_ = 0;
};

}  // namespace ringside::game
