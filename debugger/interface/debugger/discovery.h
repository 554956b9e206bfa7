// Finding a game's interpreters, for the front ends.
#pragma once

#include "discovery/discovery.h"
#include "discovery/draft/draft.h"
#include "discovery/self_play.h"
