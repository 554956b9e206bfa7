#include "formats/movies/self_test.h"

namespace ringside::formats {
namespace {

constexpr uint16_t kTestStatus = 0x6000;
constexpr uint8_t kTestRunning = 0x80;
constexpr uint8_t kTestWantsReset = 0x81;
constexpr int kFramesBeforeReset = 8;  // the ROM needs at least 100 ms

bool has_test_signature(const Console& console) {
    return console.peek(0x6001) == 0xDE && console.peek(0x6002) == 0xB0 &&
           console.peek(0x6003) == 0x61;
}

std::string test_report(const Console& console) {
    std::string report;
    for (uint16_t address = 0x6004; address < 0x8000 && console.peek(address); ++address) {
        report += static_cast<char>(console.peek(address));
    }
    return report;
}

}  // namespace

SelfTest run_self_test(Console& console, uint64_t frames, const Movie& movie,
                       const RunOptions& options) {
    SelfTest test;
    int waited = 0;
    for (uint64_t frame = 0; frame < frames && !test.result; ++frame) {
        play_frame(console, movie, options);
        if (!has_test_signature(console)) continue;
        test.has_protocol = true;
        const uint8_t status = console.peek(kTestStatus);
        waited = status == kTestWantsReset ? waited + 1 : 0;
        if (waited == kFramesBeforeReset) console.reset();
        if (status != kTestRunning && status != kTestWantsReset) test.result = status;
    }
    if (test.has_protocol) test.report = test_report(console);
    return test;
}

}  // namespace ringside::formats
