// What the names and numbers in a source mean, once every piece has its place.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "expression/expression.h"
#include "scripts/assembler/placement.h"
#include "scripts/assembler/source_file.h"

namespace ringside::scripts::assembly {

// Its functions throw Mistake.
class SourceNames {
public:
    SourceNames(const Listing& game, const SourceFile& source, const Placement& placement);

    // `type` gives its own names, and may be null.
    int64_t value(std::string_view argument, const ValueType* type = nullptr) const;
    // A label or an address, seen from the line at `from`. A plain number is an address in the ROM
    // as it was, and follows its line as a label would.
    Position target(std::string_view argument, Position from) const;

private:
    std::optional<Position> label(std::string_view name) const;

    const Listing& game_;
    const Layout& layout_;
    const Placement& placement_;
    std::map<std::string, Position> labels_;  // the source's own
    Names names_;
};

}  // namespace ringside::scripts::assembly
