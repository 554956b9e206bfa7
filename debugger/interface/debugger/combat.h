// Moves, attacks and frame data, for the front ends.
#pragma once

#include "combat/frame_data_file.h"
#include "combat/moves.h"
#include "combat/strips.h"
