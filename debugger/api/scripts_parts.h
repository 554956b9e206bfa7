#pragma once

#include <memory>

#include "ringside/scripts.h"
#include "scripts/listing/listing.h"
#include "scripts/trace/tracer.h"

namespace ringside {

struct Scripts::Parts {
    Parts(const scripts::ProfilePointer& chosen, const std::shared_ptr<const Rom>& rom)
        : profile(chosen), listing(chosen, rom), tracer(chosen) {}

    scripts::ProfilePointer profile;
    scripts::Listing listing;
    scripts::Tracer tracer;
};

}  // namespace ringside
