#include "window/devices/pacing.h"

#include <algorithm>
#include <cmath>

#include "window/devices/sound_feed.h"

namespace ringside::window {

void Pacer::set_rates(const Rates& rates) {
    const double wanted = rates.console * rates.speed;
    if (rates.keeps_sound_exact) {
        pictures_per_frame_ = 0;
        frames_per_second_ = wanted * rates.correction;
        sample_rate_ = kSampleRate;
        return;
    }
    const double ratio = std::round(rates.screen / wanted);
    const bool is_related = std::abs(ratio * wanted / rates.screen - 1) < 0.01;
    pictures_per_frame_ = is_related ? static_cast<int>(ratio) : 0;
    frames_per_second_ = is_related ? rates.screen / ratio : wanted;
    // Making fewer samples a frame as frames come faster keeps the device fed at every speed.
    sample_rate_ = kSampleRate * rates.correction * rates.console / frames_per_second_;
}

int Pacer::frames_due(double seconds) {
    constexpr double kLongestCatchUp = 0.1;
    frames_owed_ += std::min(seconds, kLongestCatchUp) * frames_per_second_;
    int frames = std::max(0, static_cast<int>(std::lround(frames_owed_)));
    if (pictures_per_frame_ > 0) {
        // Timing jitter must not break the steady beat; only a whole frame of drift does.
        const int on_beat = ++pictures_waited_ >= pictures_per_frame_ ? 1 : 0;
        if (std::abs(frames_owed_ - on_beat) < 1) frames = on_beat;
        if (frames > 0) pictures_waited_ = 0;
    }
    frames_owed_ -= frames;
    return frames;
}

}  // namespace ringside::window
