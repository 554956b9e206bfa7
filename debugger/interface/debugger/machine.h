// The 6502, memory, graphics and sound, for the front ends.
#pragma once

#include "machine/call_stack.h"
#include "machine/channels.h"
#include "machine/code_data_log.h"
#include "machine/cpu_instruction.h"
#include "machine/cpu_steps.h"
#include "machine/cpu_trace.h"
#include "machine/disassembly.h"
#include "machine/follower.h"
#include "machine/graphics.h"
#include "machine/handlers.h"
#include "machine/labels.h"
#include "machine/last_writer.h"
#include "machine/ram_search.h"
#include "machine/raster.h"
#include "machine/spaces.h"
