// Tries opcodes on copies of the console, by putting them where a script is about to be read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "discovery/opcodes/outcome.h"
#include "discovery/watching/script_log.h"

namespace ringside::discovery {

// A script that waits is not waited for. Its position is read from RAM, out of those cells that
// foretold the next fetch in the run.
struct RestingPlace {
    size_t choice = 0;  // among likely_position_cells()
    int bias = 0;
};

// By the value of the instance key.
std::map<uint8_t, RestingPlace> find_resting_places(const ScriptLog& log);

class Trials {
public:
    // The log must have a moment.
    Trials(HandlerRunner& runner, size_t loop, const ScriptLog& log);

    // At two moments, with different small operands.
    Outcomes plain(uint8_t opcode) const;
    // With near and far operands, and with each open branch of the handler reversed in turn.
    Outcomes thorough(uint8_t opcode) const;
    // With one operand of the caller's choosing.
    Outcome with_byte(uint8_t opcode, int offset, uint8_t byte) const;
    // Waits some frames for the next fetch.
    Outcome patient(uint8_t opcode) const;
    // Whether the second opcode, at the first one's target, leads back to just after the first.
    bool returns(uint8_t call, const Shape& shape, uint8_t opcode) const;

private:
    struct Moment {
        const Console* console = nullptr;
        Fetched fetched{};
        int merit = 0;
    };

    Outcome attempt(size_t moment, const Experiment& experiment) const;

    HandlerRunner& runner_;
    size_t loop_;
    std::map<uint8_t, RestingPlace> resting_places_;
    std::vector<Moment> moments_;  // the best first
};

}  // namespace ringside::discovery
