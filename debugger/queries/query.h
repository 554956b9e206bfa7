// A question about a game, answered in rows. To add one, write a file in one of the folders here
// (history/coverage.cpp is a short one) and name it in catalog.cpp. It is then a command with
// --json and --csv, and a call of the library.
#pragma once

#include <memory>

#include "queries/parameters.h"
#include "queries/reply.h"
#include "queries/subject.h"

namespace ringside::queries {

class Query {
public:
    virtual ~Query() = default;

    // Its own parameters first, and then those that it needs of the subject.
    virtual void declare(Parameters& parameters, Subject& subject) = 0;
    // Throws Error on bad input. It never changes a game that is under way.
    virtual Status answer(Subject& subject, Reply& reply) = 0;
};

using QueryPointer = std::unique_ptr<Query>;

}  // namespace ringside::queries
