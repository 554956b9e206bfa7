// Every command of the program, as a call that gives rows. The names of queries, options and
// columns are those of the command line and its JSON. Bad names and bad input throw Error.
//
//     for (const Datum& row : query("trace", {{"rom", "demo"}, {"frames", 600}}).rows) ...
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/error.h"
#include "ringside/rows.h"

namespace ringside {

// By name: "frames", "load-state" or "load_state", "rom". A value is text or a whole number, a
// list of those for an option that may be repeated, or a boolean for a flag. Null is no value.
using Options = Datum::Record;

struct Parameter {
    enum class Takes : uint8_t { Nothing, One, Many };

    std::string name;      // in Options
    std::string spelling;  // on a command line: "--frames", "-o,--output", or "ROM" for a position
    Takes takes = Takes::One;
    bool is_required = false;
    std::string placeholder{};  // what the help calls its value, such as "EXPR"
    std::string help{};
    std::string group{};  // its heading in the help; empty for a query's own
};

struct QueryName {
    std::string_view name;  // one word, or two such as "memory show"
    std::string_view summary;
};

std::vector<QueryName> all_queries();
std::vector<Parameter> parameters_of(std::string_view query);

// NotMet: a test, a goal or a search did not succeed.
enum class Status : uint8_t { Done, NotMet };

// Receives an answer while it is being found. What a method throws ends the query, and passes on.
class Sink {
public:
    virtual ~Sink() = default;

    // Once, before any row. In every shard of a search but the first, the answer is a continuation.
    virtual void on_columns(const std::vector<Column>& /*columns*/, bool /*is_continuation*/) {}
    virtual void on_row(const Datum& /*row*/) {}
    // The same answer for people: a line or several, without the last newline.
    virtual void on_text(std::string_view /*lines*/) {}
    // No more will come for a while.
    virtual void on_pause() {}
    // Remarks that are no part of the answer.
    virtual void on_message(std::string_view /*text*/) {}
    virtual void on_warning(std::string_view /*text*/) {}
    // From 0 to 1: four times a second during a search, and 1 at its end. Another thread calls it,
    // and it must not throw. False cancels the search, which then throws Error.
    virtual bool on_progress(float /*done*/) { return true; }

    // What is not wanted is not made.
    bool wants_rows = true;
    bool wants_text = false;
    bool wants_progress = false;
};

// A whole answer in memory.
struct Answer {
    Status status = Status::Done;
    std::vector<Column> columns{};
    std::vector<Datum> rows{};
    std::string text{};  // as the command prints it
    std::vector<std::string> messages{};
    std::vector<std::string> warnings{};
};

// These open the game that the options name. For one that is under way, see Emulator::query().
Status query(std::string_view name, const Options& options, Sink& sink);
Answer query(std::string_view name, const Options& options);

}  // namespace ringside
