// Answers as rows, for the front ends.
#pragma once

#include "queries/subject.h"
