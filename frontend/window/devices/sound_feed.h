// Prepares the console's sound for an audio device's queue: sets its loudness, starts and ends it
// without a click, and says how to stretch it so that the queue stays level.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ringside::window {

inline constexpr int kSampleRate = 48000;
inline constexpr size_t kDeviceBlock = 512;   // samples that the device takes at once
inline constexpr size_t kQueueTarget = 1600;  // 33 ms, still waiting as a frame is added

class SoundFeed {
public:
    // These two return what to add to the queue, in which `queued` samples are waiting.
    std::vector<int16_t> play(std::span<const int16_t> samples, float gain, size_t queued);
    std::vector<int16_t> rest();

    // How much more sound the device needs. It stays within 0.5% of 1, which is too little to hear.
    double correction() const { return correction_; }

private:
    double correction_ = 1;
    float gain_ = 0;
    int16_t last_sample_ = 0;
};

}  // namespace ringside::window
