// Turns the demo's art into CHR ROM and ca65 tables during the build.
#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <fstream>
#include <span>

#include "studio.h"

int main(int argc, char** argv) try {
    const std::span arguments(argv, argc);
    if (arguments.size() < 4) {
        fmt::print(stderr, "usage: painter TABLES.inc TILES.chr FILE.art...\n");
        return 2;
    }
    painter::Studio studio;
    for (const char* file : arguments.subspan(3)) studio.read(file);
    const auto write = [](const char* file, const std::string& bytes) {
        std::ofstream stream(file, std::ios::binary);
        stream.exceptions(std::ios::failbit | std::ios::badbit);
        stream << bytes << std::flush;
    };
    write(arguments[1], studio.graphics().source());
    write(arguments[2], studio.graphics().chr());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
