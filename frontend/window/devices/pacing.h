// Keeps three clocks together: the screen's, the console's and the audio device's. Frames follow
// the wall clock, and the sound is stretched by a fraction of a percent to keep its queue level.
#pragma once

#include <cstddef>

namespace ringside::ui {

class Pacer {
public:
    // A console that is within 1% of the screen's rate, or of a whole fraction of it, takes that
    // rate, so that scrolling never stutters.
    void set_rates(double frames_per_second, double refresh_rate);
    double frames_per_second() const { return frames_per_second_; }

    // How many frames to run for a picture that comes this long after the last one.
    int frames_due(double seconds);

private:
    double frames_per_second_ = 60;
    int pictures_per_frame_ = 0;  // 0 if the rates are unrelated
    int pictures_waited_ = 0;
    double frames_owed_ = 0;
};

inline constexpr int kSampleRate = 48000;
inline constexpr size_t kDeviceBlock = 512;   // samples that the device takes at once
inline constexpr size_t kQueueTarget = 2400;  // 50 ms, measured just after a frame is added

// What to multiply the sample rate by, with this many samples waiting. It stays within 0.5%, which
// is too little to hear.
double queue_correction(size_t queued);

}  // namespace ringside::ui
