#include "state/archive.h"

#include <algorithm>

#include "ringside/error.h"

namespace ringside {

void StateArchive::transfer(void* data, size_t size) {
    auto* field = static_cast<uint8_t*>(data);
    if (!is_loading()) {
        output_->insert(output_->end(), field, field + size);
        return;
    }
    require(size <= input_.size());
    std::copy_n(input_.begin(), size, field);
    input_ = input_.subspan(size);
}

void StateArchive::reject() { throw Error("the saved state is damaged"); }

}  // namespace ringside
