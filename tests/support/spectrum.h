// Measures sound.
#pragma once

#include <cstdint>
#include <span>

namespace ringside::test {

// The amplitude of one frequency in 48 kHz samples, through a Blackman window.
double amplitude_at(std::span<const int16_t> samples, double hertz);
double root_mean_square(std::span<const int16_t> samples);
double decibels(double ratio);

}  // namespace ringside::test
