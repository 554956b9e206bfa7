#pragma once

#include <gmock/gmock.h>

#include "ringside/error.h"

// The statement throws ringside::Error, with that text somewhere in its message.
#define EXPECT_ERROR(statement, text) \
    EXPECT_THAT([&] { statement; },   \
                testing::ThrowsMessage<ringside::Error>(testing::HasSubstr(text)))
