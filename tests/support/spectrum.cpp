#include "support/spectrum.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace ringside::test {

double amplitude_at(std::span<const int16_t> samples, double hertz) {
    constexpr double kTurn = 2 * std::numbers::pi;
    std::complex<double> sum;
    for (size_t index = 0; index < samples.size(); index++) {
        const double place = kTurn * index / samples.size();
        const double window = 0.42 - 0.5 * std::cos(place) + 0.08 * std::cos(2 * place);
        sum += std::polar(1.0, kTurn * hertz * index / 48000) * (window * samples[index]);
    }
    return 2 * std::abs(sum) / (0.42 * samples.size());
}

double root_mean_square(std::span<const int16_t> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return std::sqrt(sum / samples.size());
}

double decibels(double ratio) { return 20 * std::log10(ratio); }

}  // namespace ringside::test
