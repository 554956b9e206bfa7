// The audio device. Without one, everything here does nothing and the game still runs.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <span>

namespace ringside::ui {

class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    ~Speaker();

    bool is_present() const { return device_ != 0; }
    void play(std::span<const int16_t> samples, float gain);
    // Ends the sound without a click, as for a pause.
    void rest();
    // See queue_correction().
    double correction() const { return correction_; }

private:
    size_t queued() const;
    void queue(std::span<const int16_t> samples) const;

    SDL_AudioDeviceID device_ = 0;
    double correction_ = 1;
    float gain_ = 0;
    int16_t last_sample_ = 0;
};

}  // namespace ringside::ui
