// What the queries that search the future share: --jobs, --shard, and reports of progress.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "queries/query.h"
#include "search/future.h"
#include "search/search.h"

namespace ringside::queries {

class SearchQuery : public Query {
protected:
    enum class Shards : uint8_t { Allowed, No };

    explicit SearchQuery(Shards shards = Shards::Allowed) : shards_(shards) {}

    virtual void declare_own(Parameters& parameters) = 0;
    virtual Status explore(Subject& subject, search::Search& search, Reply& reply) = 0;

private:
    void declare(Parameters& parameters, Subject& subject) final;
    Status answer(Subject& subject, Reply& reply) final;

    Shards shards_;
    search::Search search_;
};

// For a game that stands within a frame, it begins with that frame.
search::Future future_of(const game::Launch& launched);

// --from, --to, --try and --hold.
struct PressOptions {
    void declare(Parameters& parameters, bool is_range_required);
    // As Console::frame(). These throw Error.
    uint64_t first(const game::Launch& launched) const;
    uint64_t last(const game::Launch& launched) const;
    // Empty if --try was not given.
    std::vector<formats::ButtonSequence> moves(const game::Launch& launched) const;

    std::optional<uint32_t> from;
    std::optional<uint32_t> to;
    std::vector<std::string> tries;
    uint32_t hold = 1;
};

}  // namespace ringside::queries
