#include "support/workloads.h"

#include "formats/movies/buttons.h"
#include "formats/movies/formats.h"
#include "support/paths.h"

namespace ringside::test {

bool Workload::is_present() const {
    return std::filesystem::exists(rom) && (replay.empty() || std::filesystem::exists(replay));
}

formats::Movie Workload::movie(uint64_t frames) const {
    formats::Movie by_frame;
    if (replay.empty()) {
        formats::apply_input_list(by_frame, input_list);
        return by_frame;
    }
    // Other emulators take input by frame, so note what the replay holds in each.
    const formats::Movie by_strobe = formats::parse_r08(file_bytes(replay));
    Console console(rom_at(rom));
    for (uint64_t frame = 0; frame < frames; frame++) {
        formats::play_frame(console, by_strobe);
        by_frame.set(frame, {console.pads()});
    }
    return by_frame;
}

const std::array<Workload, 4>& workloads() {
    static const std::array<Workload, 4> all = {{
        {"PunchOut", suite_path("punch-out.nes"), "",
         suite_path("NES_replay_files/Mike_Tysons_Punch_Out.r08")},
        {"BladeBuster", suite_path("nes-test-roms/other/BladeBuster.nes"),
         "120:T,125:,240:T,245:,300:AB"},
        {"spritecans", suite_path("nes-test-roms/spritecans-2011/spritecans.nes"), "0:"},
        {"nes15", suite_path("nes-test-roms/nes15-1.0.0/nes15-NTSC.nes"), "60:T,65:"},
    }};
    return all;
}

std::vector<Workload> present_workloads() {
    std::vector<Workload> present(workloads().begin(), workloads().end());
    std::erase_if(present, [](const Workload& workload) { return !workload.is_present(); });
    if (present.empty()) present.push_back({"demo", build_path("carts/demo.nes"), "0:"});
    return present;
}

}  // namespace ringside::test
