// The bytes in which two versions of a ROM differ, which can be carried over to a third.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "ringside/rom.h"

namespace ringside::analysis {

struct ChangedByte {
    bool is_chr = false;
    size_t offset = 0;
    uint8_t before = 0;
    uint8_t after = 0;

    bool operator==(const ChangedByte&) const = default;
};

using RomChanges = std::vector<ChangedByte>;

// In order: PRG, then CHR. Bytes that only one of the two has are left out.
RomChanges changes_between(const Rom& before, const Rom& after);

// What a ROM holds where a change would go.
enum class ChangeFit : uint8_t { Fits, IsMade, Clashes };
ChangeFit fit_of(const ChangedByte& change, const Rom& rom);
size_t count_of(ChangeFit fit, const RomChanges& changes, const Rom& rom);

// Makes those that clash too, unless they lie past the end.
std::shared_ptr<const Rom> with_changes(const Rom& rom, const RomChanges& changes);

}  // namespace ringside::analysis
