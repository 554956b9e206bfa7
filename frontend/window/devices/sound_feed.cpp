#include "window/devices/sound_feed.h"

#include <algorithm>

namespace ringside::window {
namespace {

constexpr int kFadeSamples = kSampleRate / 200;

}  // namespace

std::vector<int16_t> SoundFeed::play(std::span<const int16_t> samples, float gain, size_t queued) {
    if (samples.empty()) return {};
    if (queued > 4 * kQueueTarget) return rest();  // the device has stalled
    std::vector<int16_t> output;
    if (queued == 0) {
        // Starting afresh, silence goes first, so that the first late frame finds a margin.
        output.resize(kQueueTarget);
        queued = kQueueTarget;
        gain_ = 0;
    }
    for (const int16_t sample : samples) {
        gain_ += std::clamp(gain - gain_, -1.0F / kFadeSamples, 1.0F / kFadeSamples);
        output.push_back(static_cast<int16_t>(sample * gain_));
    }
    last_sample_ = output.back();

    const double shortfall = 1 - static_cast<double>(queued) / kQueueTarget;
    const double wanted = 1 + std::clamp(shortfall * 0.02, -0.005, 0.005);
    // The device drains in blocks, which would make the pitch flutter if this were not smoothed.
    correction_ += (wanted - correction_) / 16;
    return output;
}

std::vector<int16_t> SoundFeed::rest() {
    std::vector<int16_t> fade(last_sample_ == 0 ? 0 : kFadeSamples);
    for (int i = 0; i < std::ssize(fade); ++i) {
        fade[i] = static_cast<int16_t>(last_sample_ * (kFadeSamples - 1 - i) / kFadeSamples);
    }
    gain_ = last_sample_ = 0;
    return fade;
}

}  // namespace ringside::window
