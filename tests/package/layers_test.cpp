#include <gmock/gmock.h>

#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"

namespace ringside::test {
namespace {

// The build's own check, on a tree of one file.
Finished check_layers(const std::string& file, const std::string& include) {
    const Scratch tree;
    create_directories((tree.folder() / file).parent_path());
    tree.write(file, "#include " + include + "\n");
    return run_program({CMAKE_PROGRAM, "-DROOT=" + tree.folder().string(), "-P",
                        source_path("cmake/Layers.cmake")});
}

TEST(Layers, AFileMayIncludeOnlyWhatLiesBelowIt) {
    const std::tuple<std::string, std::string, bool> cases[] = {
        {"debugger/session/a.cpp", "\"history/tree.h\"", true},
        {"debugger/history/a.cpp", "\"session/session.h\"", false},
        {"debugger/history/a.cpp", "\"history/../session/session.h\"", false},
        {"debugger/platform/a.cpp", "<unistd.h>", true},
        {"debugger/game/a.cpp", "<unistd.h>", false},
        {"debugger/platform/a.cpp", "<SDL2/SDL.h>", false},
        {"debugger/machine/a.h", "<SDL.h>", false},
        {"debugger/include/ringside/a.h", "<fmt/format.h>", false},
        {"core/cpu/a.cpp", "<sys/stat.h>", false},
        {"frontend/window/a.cpp", "\"debugger/session.h\"", true},
        {"frontend/window/a.cpp", "\"session/session.h\"", false},
        {"frontend/window/a.cpp", "<session/session.h>", false},
        {"frontend/libretro/a.cpp", "\"machine/bus.h\"", false},
        {"frontend/cli/a.cpp", "\"ringside/query.h\"", true},
        {"frontend/cli/a.cpp", "\"debugger/session.h\"", false},
    };
    for (const auto& [file, include, is_allowed] : cases) {
        const Finished check = check_layers(file, include);
        EXPECT_EQ(check.status == 0, is_allowed) << file << ' ' << include << check;
    }
}

}  // namespace
}  // namespace ringside::test
