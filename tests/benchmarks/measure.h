// Timing that stands up to a noisy machine: rivals take turns, and the median counts.
#pragma once

#include <functional>
#include <vector>

namespace ringside::bench {

// User and system time of this process.
double cpu_seconds(const std::function<void()>& work);
double median(std::vector<double> values);

// Runs each rival in turn, that many times over. Each returns its own measurement.
struct Contest {
    explicit Contest(const std::vector<std::function<double()>>& rivals, int rounds = 7);

    double median_of(size_t rival) const { return median(results[rival]); }
    // The median over the rounds of one rival's result divided by another's.
    double ratio(size_t rival, size_t other) const;

    std::vector<std::vector<double>> results;  // by rival, then round
};

}  // namespace ringside::bench
