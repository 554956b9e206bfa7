#include "window/devices/pacing.h"

#include <algorithm>
#include <cmath>

namespace ringside::ui {

void Pacer::set_rates(double frames_per_second, double refresh_rate) {
    const double ratio = std::round(refresh_rate / frames_per_second);
    const bool is_related = std::abs(ratio * frames_per_second / refresh_rate - 1) < 0.01;
    pictures_per_frame_ = is_related ? static_cast<int>(ratio) : 0;
    frames_per_second_ = is_related ? refresh_rate / ratio : frames_per_second;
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

double queue_correction(size_t queued) {
    const double shortfall = 1 - static_cast<double>(queued) / kQueueTarget;
    return 1 + std::clamp(shortfall * 0.02, -0.005, 0.005);
}

}  // namespace ringside::ui
