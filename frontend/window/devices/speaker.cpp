#include "window/devices/speaker.h"

#include <algorithm>
#include <vector>

#include "window/devices/pacing.h"

namespace ringside::ui {
namespace {

constexpr int kFadeSamples = kSampleRate / 200;

}  // namespace

Speaker::Speaker() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = kDeviceBlock;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() { SDL_CloseAudioDevice(device_); }

void Speaker::play(std::span<const int16_t> samples, float gain) {
    if (!is_present() || samples.empty()) return;
    if (queued() > 3 * kQueueTarget) return rest();  // the device has stalled
    if (queued() == 0) {
        // Starting afresh: fill the queue with silence, so that the first late frame finds a
        // margin.
        queue(std::vector<int16_t>(kQueueTarget - std::min(samples.size(), kQueueTarget)));
        gain_ = 0;
    }
    std::vector<int16_t> scaled(samples.begin(), samples.end());
    for (int16_t& sample : scaled) {
        gain_ += std::clamp(gain - gain_, -1.0F / kFadeSamples, 1.0F / kFadeSamples);
        last_sample_ = sample = static_cast<int16_t>(sample * gain_);
    }
    queue(scaled);
    // The device drains in blocks, which would make the pitch flutter if this were not smoothed.
    correction_ += (queue_correction(queued()) - correction_) / 16;
}

void Speaker::rest() {
    gain_ = 0;
    if (last_sample_ == 0) return;
    std::vector<int16_t> fade(kFadeSamples);
    for (int i = 0; i < kFadeSamples; ++i) {
        fade[i] = static_cast<int16_t>(last_sample_ * (kFadeSamples - 1 - i) / kFadeSamples);
    }
    queue(fade);
    last_sample_ = 0;
}

size_t Speaker::queued() const { return SDL_GetQueuedAudioSize(device_) / sizeof(int16_t); }

void Speaker::queue(std::span<const int16_t> samples) const {
    SDL_QueueAudio(device_, samples.data(), samples.size_bytes());
}

}  // namespace ringside::ui
