// What every search shares: its threads, its share of the work, its progress and its cancelling.
// No result depends on the number of threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "ringside/error.h"

namespace ringside::search {

// One of several runs that split a job between them, each taking one stretch of it.
struct Shard {
    struct Part {
        uint64_t begin = 0;
        uint64_t end = 0;

        uint64_t size() const { return end - begin; }
        bool contains(uint64_t item) const { return begin <= item && item < end; }
    };

    // "I/N". Job runners count from 1 or from 0, so 0/N is another name for N/N. Throws Error.
    static Shard parse(std::string_view text);
    Part part_of(uint64_t items) const;

    uint32_t index = 0;
    uint32_t count = 1;
};

class Cancelled : public Error {
public:
    Cancelled() : Error("the search was cancelled") {}
};

class Search {
public:
    static constexpr unsigned kMaxJobs = 1024;

    // Calls `work` with each number below `count`, handing them out in order to all the threads.
    // Throws on what it throws.
    void for_each(size_t count, const std::function<void(size_t)>& work) const;

    // Any thread may call the rest.
    void cancel() { is_cancelled_ = true; }
    void throw_if_cancelled() const;
    // Progress starts again from nothing.
    void begin_stage(uint64_t steps);
    void advance(uint64_t steps = 1) { done_ += steps; }
    float progress() const;

    unsigned jobs = usable_cores();
    Shard shard;

private:
    static unsigned usable_cores();

    std::atomic<bool> is_cancelled_ = false;
    std::atomic<uint64_t> done_ = 0;
    std::atomic<uint64_t> steps_ = 0;
};

}  // namespace ringside::search
