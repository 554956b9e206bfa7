// The parts of a profile that explain a run: which writes count as patches, and how scripts are
// requested.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "expression/expression.h"

namespace ringside::scripts {

// One way of asking a tier to start a script when it is next free to.
struct RequestKind {
    std::string name;
    Expression pending;
    Expression id;  // of the script asked for
};

// A meter that looks ahead: the frames until an expression comes true, if the input stays as it is.
struct Countdown {
    std::string label;
    Expression until;
};

struct Bookkeeping {
    // Bytes that interpreters write for their own purposes, such as pointers and counters.
    std::bitset<0x10000> scratch;
    std::vector<std::string> table;  // the groups of fields that make the configuration table
    std::bitset<0x10000> changes;    // a patch of these bytes is a change to the opponent
    std::map<uint16_t, std::string> change_words;  // by address, with {} for "old → new"

    size_t request_tier = 0;
    std::vector<RequestKind> request_kinds;
    // Where the pointer to that tier's script lies, given its id as variable 0. May be empty.
    Expression slot_address;

    std::vector<Countdown> countdowns;
};

}  // namespace ringside::scripts
