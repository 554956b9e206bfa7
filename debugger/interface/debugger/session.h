// A running game, with its history and breakpoints, for the front ends.
#pragma once

#include "session/breakpoints.h"
#include "session/session.h"
#include "session/steps.h"
#include "session/workspace.h"
