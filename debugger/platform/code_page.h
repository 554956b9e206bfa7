#pragma once

#include <string>

namespace ringside::platform {

// The IBM PC's character set, as UTF-8. Gives the text as it is if the system cannot convert it.
std::string from_code_page_437(std::string text);

}  // namespace ringside::platform
