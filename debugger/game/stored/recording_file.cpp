#include "game/stored/recording_file.h"

#include <system_error>
#include <utility>

#include "game/movie_file.h"
#include "game/stored/copies.h"

namespace ringside::game {

RecordingFile::RecordingFile(std::filesystem::path path, Game game)
    : path_(std::move(path)), backup_(keep_backup(path_)), game_(std::move(game)) {}

void RecordingFile::write(formats::Movie movie) {
    const size_t length = movie.frames.size();
    std::error_code absent;
    if (length < length_ && length_ > longest_backup_ && is_regular_file(path_, absent)) {
        copy_whole(path_, path_.string() + ".longest.bak");
        longest_backup_ = length_;
    }
    write_movie(path_, std::move(movie), game_);
    length_ = length;
}

}  // namespace ringside::game
