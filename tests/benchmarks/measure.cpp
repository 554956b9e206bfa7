#include "benchmarks/measure.h"

#include <algorithm>
#include <ctime>

namespace ringside::bench {

double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Contest::Contest(const std::vector<std::function<double()>>& rivals, int rounds)
    : results(rivals.size()) {
    for (int round = 0; round < rounds; round++) {
        for (size_t rival = 0; rival < rivals.size(); rival++) {
            results[rival].push_back(rivals[rival]());
        }
    }
}

double Contest::ratio(size_t rival, size_t other) const {
    std::vector<double> ratios;
    for (size_t round = 0; round < results[rival].size(); round++) {
        ratios.push_back(results[rival][round] / results[other][round]);
    }
    return median(ratios);
}

}  // namespace ringside::bench
