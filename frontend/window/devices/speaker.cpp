#include "window/devices/speaker.h"

namespace ringside::window {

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
    if (!is_present()) return;
    queue(feed_.play(samples, gain, SDL_GetQueuedAudioSize(device_) / sizeof(int16_t)));
}

void Speaker::queue(std::span<const int16_t> samples) const {
    if (!samples.empty()) SDL_QueueAudio(device_, samples.data(), samples.size_bytes());
}

}  // namespace ringside::window
