// Tells opcodes from operands. Sites that lead to the same dispatch are one group. A stream goes
// round through its groups, and every round passes the opcode's: so those that head a loop are
// kept.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "discovery/watching/survey.h"
#include "ringside/observer.h"

namespace ringside::discovery {

// What tells apart the scripts that take turns in one interpreter, such as channels or actors.
struct InstanceKey {
    enum class Kind : uint8_t { None, X, Y, Cell };

    uint8_t value(const Console& console) const;

    Kind kind = Kind::None;
    uint16_t cell = 0;
};

struct FetchLoop {
    static constexpr size_t kRich = 5;  // a strength that few operands have

    const FetchSite* site_reached(const Console& console, uint16_t address) const;

    std::vector<FetchSite> sites;  // the busiest first
    size_t strength = 0;           // the branches and jump targets that its bytes chose among
    uint64_t reads = 0;
    uint64_t first_reads = 0;
    PositionClues clues;
    InstanceKey instance;
};

// The strongest first.
std::vector<FetchLoop> find_fetch_loops(const Survey& survey);

// Calls on_fetch() each time that one of the loops is about to read.
class FetchWatcher : public Observer {
public:
    explicit FetchWatcher(const std::vector<FetchLoop>& loops);
    void on_execute(const Console& console, uint16_t address) override;

protected:
    virtual void on_fetch(const Console& console, size_t loop, const FetchSite& site) = 0;

private:
    const std::vector<FetchLoop>& loops_;
    std::multimap<uint16_t, size_t> loops_by_address_;
};

}  // namespace ringside::discovery
