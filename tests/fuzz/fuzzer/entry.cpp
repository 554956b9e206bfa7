// libFuzzer's entry points, for `ringside_fuzz CORPUS [OPTION...]`. The corpus folder is named
// after the target, and gets its seeds here.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "fuzz/targets/targets.h"
#include "ringside/error.h"
#include "text/text.h"

namespace {
const ringside::fuzz::Target* chosen = nullptr;
}

extern "C" [[gnu::visibility("default")]] int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace ringside;
    const std::filesystem::path corpus = *count > 1 ? (*words)[1] : "";
    for (const fuzz::Target* target : fuzz::kTargets) {
        if (corpus.empty()) fmt::print("{}\n", target->name);
        if (corpus.filename() == target->name) chosen = target;
    }
    if (!chosen) {
        if (!corpus.empty()) fmt::print(stderr, "No target is called {}\n", corpus.stem().string());
        std::exit(corpus.empty() ? 0 : 2);
    }
    std::filesystem::create_directories(corpus);
    int number = 0;
    for (const std::vector<uint8_t>& seed : chosen->seeds()) {
        std::ofstream(corpus / fmt::format("seed-{}", number++), std::ios::binary) << as_text(seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        chosen->read({data, size});
    } catch (const ringside::Error&) {
        // A refusal is a right answer.
    }
    return 0;
}
