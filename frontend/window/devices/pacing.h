// Keeps three clocks together: the screen's, the console's and the audio device's. Frames follow
// the wall clock, and the sound is stretched by a fraction of a percent to keep its queue level.
#pragma once

namespace ringside::window {

class Pacer {
public:
    struct Rates {
        double console = 60;    // frames a second
        double speed = 1;       // below 1 for slow motion
        double screen = 60;     // pictures a second
        double correction = 1;  // see SoundFeed
        // For a recording. The frames then follow the audio device, and not the screen.
        bool keeps_sound_exact = false;
    };

    // A console that is within 1% of the screen's rate, or of a whole fraction of it, takes that
    // rate, so that scrolling never stutters.
    void set_rates(const Rates& rates);
    // Samples for each second of the console's time.
    double sample_rate() const { return sample_rate_; }

    // How many frames to run for a picture that comes this long after the last one.
    int frames_due(double seconds);

private:
    double frames_per_second_ = 60;
    double sample_rate_ = 0;
    int pictures_per_frame_ = 0;  // 0 if the rates are unrelated
    int pictures_waited_ = 0;
    double frames_owed_ = 0;
};

}  // namespace ringside::window
