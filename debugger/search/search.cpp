#include "search/search.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "text/numbers.h"
#include "text/text.h"

namespace ringside::search {

Shard Shard::parse(std::string_view text) {
    constexpr int64_t kMaxShards = 1'000'000;
    std::string_view rest = text;
    const auto number = parse_number(trim(take_until(rest, '/')));
    const auto count = parse_number(trim(rest));
    if (!number || !count || *count < 1 || *count > kMaxShards || *number > *count) {
        throw Error(in_quotes(text) + " is not I/N, such as 2/8 for the second of eight parts");
    }
    return {static_cast<uint32_t>((*number + *count - 1) % *count), static_cast<uint32_t>(*count)};
}

Shard::Part Shard::part_of(uint64_t items) const {
    return {items * index / count, items * (index + 1) / count};
}

unsigned Search::usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

void Search::for_each(size_t count, const std::function<void(size_t)>& work) const {
    std::atomic<size_t> next = 0;
    const auto take_work = [&] {
        try {
            for (size_t item = next++; item < count; item = next++) {
                throw_if_cancelled();
                work(item);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (size_t i = 1; i < std::min<size_t>(jobs, count); ++i) {
        helpers.push_back(std::async(std::launch::async, take_work));
    }
    take_work();
    for (std::future<void>& helper : helpers) helper.get();
}

void Search::throw_if_cancelled() const {
    if (is_cancelled_) throw Cancelled();
}

void Search::begin_stage(uint64_t steps) {
    done_ = 0;
    steps_ = steps;
}

float Search::progress() const {
    return std::min(1.0F, static_cast<float>(done_) / std::max<uint64_t>(steps_, 1));
}

}  // namespace ringside::search
