// Records in order of their `cycle`, which follow a session's history as it is cut and trimmed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace ringside::analysis {

template <typename Record>
class Log {
public:
    auto begin() const { return records_.begin(); }
    auto end() const { return records_.end(); }
    size_t size() const { return records_.size(); }
    const Record* last() const { return records_.empty() ? nullptr : &records_.back(); }

    auto first_after(uint64_t cycle) const {
        return std::partition_point(begin(), end(),
                                    [=](const Record& record) { return record.cycle <= cycle; });
    }
    // The latest record up to the cycle that passes the test.
    template <typename Test>
    const Record* find_last(uint64_t cycle, Test test) const {
        const auto found =
            std::find_if(std::make_reverse_iterator(first_after(cycle)), records_.rend(), test);
        return found == records_.rend() ? nullptr : &*found;
    }

    void add(const Record& record) { records_.push_back(record); }
    void forget_after(uint64_t cycle) { records_.erase(first_after(cycle), end()); }
    void forget_before(uint64_t cycle) { records_.erase(begin(), first_after(cycle)); }
    size_t bytes() const { return size() * sizeof(Record); }

private:
    std::deque<Record> records_;
};

}  // namespace ringside::analysis
