#pragma once

#include <stdexcept>

namespace ringside {

// Input that cannot be used. The message is one line that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace ringside
