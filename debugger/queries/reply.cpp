#include "queries/reply.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ringside::queries {

void Reply::declare(const std::vector<Column>& columns) {
    if (has_announced_) throw std::logic_error("a query declared a table after its first row");
    for (const Column& column : columns) {
        const auto same = std::ranges::find(columns_, column.name, &Column::name);
        if (same == columns_.end()) {
            columns_.push_back(column);
        } else if (same->type != column.type) {
            *same = {column.name};
        }
    }
}

void Reply::announce_columns() {
    if (!std::exchange(has_announced_, true)) sink_.on_columns(columns_, is_continuation_);
}

void Reply::print(std::string_view lines) {
    if (sink_.wants_text) sink_.on_text(lines);
}

std::string unpadded(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

}  // namespace ringside::queries
