// Games are data: the product's C++ knows none of them.
#include <gtest/gtest.h>

#include "scripts/profile/loader.h"
#include "support/paths.h"
#include "text/text.h"

namespace ringside::test {
namespace {

// Opcodes that are one English word, such as `jump`, cannot be told from ordinary code.
std::vector<std::string> names_from_games() {
    std::vector<std::string> names{"pently", "punch-out", "punch_out", "punchout"};
    const scripts::ProfilePointer profile = scripts::built_in_profile("demo");
    for (const scripts::Scene& scene : profile->scenes) names.push_back(scene.name);
    for (const scripts::Tier& tier : profile->tiers) {
        for (const scripts::Opcode& opcode : tier.opcodes) {
            if (opcode.name.find('_') != std::string::npos) names.push_back(opcode.name);
        }
    }
    std::erase(names, "wind_up");  // also the boxing term, which frame data uses
    return names;
}

TEST(Generality, NoProductCodeNamesAGameOrItsOpcodes) {
    const std::vector<std::string> names = names_from_games();
    int files = 0;
    for (const char* folder : {"core", "debugger", "frontend"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(source_path(folder))) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
            const std::vector<uint8_t> bytes = file_bytes(entry.path());
            const std::string code = lower_case(std::string(bytes.begin(), bytes.end()));
            for (const std::string& name : names) {
                EXPECT_EQ(code.find(name), std::string::npos) << entry.path() << " names " << name;
            }
            ++files;
        }
    }
    EXPECT_GT(files, 100);
}

}  // namespace
}  // namespace ringside::test
