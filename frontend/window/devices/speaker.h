// The audio device. Without one, everything here does nothing and the game still runs.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <span>

#include "window/devices/sound_feed.h"

namespace ringside::window {

class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    ~Speaker();

    bool is_present() const { return device_ != 0; }
    void play(std::span<const int16_t> samples, float gain);
    // Ends the sound without a click, as for a pause.
    void rest() { queue(feed_.rest()); }
    double correction() const { return feed_.correction(); }

private:
    void queue(std::span<const int16_t> samples) const;

    SDL_AudioDeviceID device_ = 0;
    SoundFeed feed_;
};

}  // namespace ringside::window
