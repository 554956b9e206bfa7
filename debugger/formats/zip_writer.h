// Makes a zip archive in memory, so that it can be written to the disk in one safe step.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ringside::formats {

// Contents by name. Equal members give equal bytes.
using ZipMembers = std::map<std::string, std::vector<uint8_t>>;
std::vector<uint8_t> make_zip(const ZipMembers& members);

}  // namespace ringside::formats
