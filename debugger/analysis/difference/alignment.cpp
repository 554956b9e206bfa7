#include "analysis/difference/alignment.h"

#include <algorithm>
#include <cstdint>

namespace ringside::analysis {

std::vector<std::pair<size_t, size_t>> align(std::span<const std::string> a,
                                             std::span<const std::string> b) {
    constexpr size_t kMostCells = size_t{4} << 20;
    const size_t head = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const size_t tail =
        std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    const size_t rows = a.size() - head - tail;
    const size_t columns = b.size() - head - tail;

    std::vector<std::pair<size_t, size_t>> pairs;
    for (size_t i = 0; i < head; ++i) pairs.emplace_back(i, i);
    if (rows * columns <= kMostCells) {
        std::vector<uint16_t> lengths((rows + 1) * (columns + 1));
        const auto length = [&](size_t i, size_t j) -> uint16_t& {
            return lengths[i * (columns + 1) + j];
        };
        for (size_t i = rows; i-- > 0;) {
            for (size_t j = columns; j-- > 0;) {
                length(i, j) = a[head + i] == b[head + j]
                                   ? length(i + 1, j + 1) + 1
                                   : std::max(length(i + 1, j), length(i, j + 1));
            }
        }
        for (size_t i = 0, j = 0; i < rows && j < columns;) {
            if (a[head + i] == b[head + j]) {
                pairs.emplace_back(head + i++, head + j++);
            } else {
                ++(length(i + 1, j) >= length(i, j + 1) ? i : j);
            }
        }
    }
    for (size_t i = tail; i > 0; --i) pairs.emplace_back(a.size() - i, b.size() - i);
    return pairs;
}

}  // namespace ringside::analysis
