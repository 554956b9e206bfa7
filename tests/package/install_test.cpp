#include "support/libretro_host.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/scratch.h"
#include "text/text.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

void expect_success(const std::vector<std::string>& words) {
    const Finished finished = run_program(words);
    EXPECT_EQ(finished.status, 0) << finished;
}

class Installed : public testing::Test {
protected:
    void SetUp() override {
        expect_success({CMAKE_PROGRAM, "--install", build_path(""), "--prefix", prefix.folder()});
    }

    Finished run_elsewhere(const std::vector<std::string>& arguments) const {
        std::vector<std::string> words = {"env", "--chdir=/", prefix.path("bin/ringside")};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return run_program(words);
    }

    Scratch prefix;
};

TEST_F(Installed, HasEveryPartAndAProgramThatRunsFromAnyFolder) {
    for (const char* part :
         {"share/applications/ringside.desktop", "share/libretro/info/ringside_libretro.info",
          "share/ringside/profiles/punch-out.toml"}) {
        EXPECT_TRUE(std::filesystem::exists(prefix.path(part))) << part;
    }
    const std::string manual = prefix.read("share/man/man1/ringside.1");
    EXPECT_THAT(manual, HasSubstr(".SS ringside trace"));
    EXPECT_THAT(manual, HasSubstr("\\-\\-screenshot"));

    const Finished trace = run_elsewhere({"trace", "demo", "--frames", "3600"});
    for (const char* tier : {" match ", " behavior ", " animation ", " player "}) {
        EXPECT_THAT(trace.out, HasSubstr(tier));
    }
    const Finished listing = run_elsewhere({"disasm", "demo"});
    EXPECT_GT(listing.lines().size(), 100U);
    EXPECT_THAT(trace.out + listing.out, testing::Not(HasSubstr("unknown_")));
}

TEST_F(Installed, TracesAndListsEveryTierAsJson) {
    const std::string trace = run_elsewhere({"trace", "demo", "--frames", "3600", "--json"}).out;
    const std::string listing = run_elsewhere({"disasm", "demo", "--json"}).out;
    for (const std::string tier : {"match", "behavior", "animation", "player"}) {
        EXPECT_THAT(trace, HasSubstr("\"tier\":\"" + tier + '"'));
        EXPECT_THAT(listing, HasSubstr("\"tier\":\"" + tier + '"'));
    }
    EXPECT_THAT(trace + listing, testing::Not(HasSubstr("unknown_")));
}

TEST_F(Installed, PutsTheCoreWhereDebianPutsNestopias) {
    const std::filesystem::path cores = nestopia_core().parent_path().lexically_relative("/usr");
    EXPECT_TRUE(std::filesystem::exists(prefix.folder() / cores / "ringside_libretro.so"));
}

// print_scripts was written for the first release, and must go on building unchanged.
TEST_F(Installed, ExamplesBuildAndPrintWhatTheProgramDoes) {
    const std::string build = prefix.path("example");
    expect_success({CMAKE_PROGRAM, "-S", source_path("docs/example"), "-B", build, "-G", "Ninja",
                    "-DCMAKE_PREFIX_PATH=" + prefix.folder().string(),
                    std::string("-DCMAKE_CXX_COMPILER=") + COMPILER,
                    std::string("-DCMAKE_CXX_FLAGS=") + COMPILER_FLAGS});
    expect_success({CMAKE_PROGRAM, "--build", build});

    const std::vector<std::string> printed = run_program({build + "/print_scripts"}).lines();
    const std::vector<std::string> traced =
        run_elsewhere({"trace", "demo", "--frames", "600"}).lines();
    ASSERT_GT(printed.size(), 50U);
    ASSERT_EQ(printed.size(), traced.size());
    for (size_t line = 0; line < printed.size(); line++) {
        for (const std::string_view column : split(printed[line], '\t')) {
            EXPECT_THAT(traced[line], HasSubstr(std::string(column)));
        }
    }

    const std::string zip =
        prefix.write_zip("demo.zip", {{"demo.nes", prefix.read("share/ringside/demo.nes")}});
    const Finished what_if = run_program({build + "/what_if", zip, "rivet"});
    EXPECT_EQ(what_if.status, 0) << what_if;
    // Its next choice is between two pauses.
    EXPECT_THAT(what_if.out, HasSubstr("128 of 256: 20\n"));
    const Finished patches =
        run_elsewhere({"patches", zip, "--scene=rivet", "--input=10:B,11:", "--frames=600"});
    EXPECT_NE(patches.out, "");
    EXPECT_THAT(what_if.out, testing::EndsWith(patches.out));
}

}  // namespace
}  // namespace ringside::test
