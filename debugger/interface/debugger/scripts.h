// Profiles, listings, the trace and the assembler, for the front ends.
#pragma once

#include "scripts/assembler/assembler.h"
#include "scripts/listing/listing.h"
#include "scripts/listing/source.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/scene_entry.h"
#include "scripts/trace/tracer.h"
