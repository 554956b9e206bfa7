#include "game/movie_file.h"

#include <fmt/core.h>

#include "formats/movies/fceux_timing.h"
#include "formats/movies/formats.h"
#include "formats/zip.h"
#include "game/checksums.h"
#include "platform/file.h"
#include "text/text.h"

namespace ringside {
namespace {

// Emulators differ on whether the checksum takes in the header.
bool is_for_another_rom(const Movie& movie, const Game& game) {
    const auto& md5 = movie.rom_md5;
    const auto& sha1 = movie.rom_sha1;
    return (!md5.empty() && md5 != rom_md5(game) && md5 != md5_of(game.image)) ||
           (!sha1.empty() && sha1 != rom_sha1(game) && sha1 != sha1_of(game.image));
}

Movie parse_movie(const std::filesystem::path& name, std::span<const uint8_t> bytes) {
    return naming_file(name, [&] {
        return extension_of(name) == ".r08" ? parse_r08(bytes) : parse_fm2(as_text(bytes));
    });
}

Movie read_zipped_movie(const std::filesystem::path& path) {
    Zip zip(path);
    if (const auto logs = zip.names_ending("Input Log.txt"); !logs.empty()) {
        const std::vector<uint8_t> header = zip.read("Header.txt", kTextLimit);
        const std::vector<uint8_t> log = zip.read(logs.front(), kMovieLimit);
        std::vector<uint8_t> settings;
        for (const std::string& name : zip.names_ending("SyncSettings.json")) {
            if (settings.empty()) settings = zip.read(name, kTextLimit);
        }
        return naming_file(
            path, [&] { return parse_bk2(as_text(header), as_text(log), as_text(settings)); });
    }
    for (const std::string_view ending : {".fm2", ".r08"}) {
        const std::vector<std::string> names = zip.names_ending(ending);
        if (names.size() > 1) fail_on_file(path, "the zip holds several movies; extract one");
        if (!names.empty()) return parse_movie(path / names[0], zip.read(names[0], kMovieLimit));
    }
    fail_on_file(path, "neither a BK2 movie nor a zip of an FM2 or R08 one; extract the movie");
}

Movie read_any_movie(const std::filesystem::path& path) {
    if (extension_of(path) != ".r08" && is_zip(path)) return read_zipped_movie(path);
    const std::vector<uint8_t> bytes = read_file(path, kMovieLimit);
    if (extension_of(path) == ".bk2") fail_on_file(path, "not a BK2 movie, which is a zip");
    return parse_movie(path, bytes);
}

}  // namespace

Movie read_movie(const std::filesystem::path& path, const Game& game) {
    return with_console_timing(read_any_movie(path), game.rom);
}

std::vector<std::string> movie_warnings(const Movie& movie, const Game& game) {
    std::vector<std::string> warnings = movie.warnings;
    if (is_for_another_rom(movie, game)) {
        warnings.push_back(
            fmt::format("the movie was made for another ROM, {}, and may go out of step",
                        in_quotes(movie.rom_name)));
    }
    return warnings;
}

void write_movie(const std::filesystem::path& path, Movie movie, const Game& game) {
    movie.rom_name = game.name;
    movie.rom_md5 = rom_md5(game);
    if (!movie.region) movie.region = game.rom->region;
    write_file(path, format_fm2(with_fceux_timing(std::move(movie), game.rom)));
}

}  // namespace ringside
