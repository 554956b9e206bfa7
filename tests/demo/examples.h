// The example profiles and the samples that they describe.
#pragma once

#include <string>

#include "support/paths.h"

namespace ringside::test {

inline std::string example_profile(const std::string& name) {
    return source_path("debugger/profiles/examples/" + name + ".toml");
}

inline std::string built_cart(const std::string& file) { return build_path("carts/" + file); }

}  // namespace ringside::test
