// The branch that the timeline lays over the current one.
#pragma once

#include <optional>

#include "debugger/session.h"
#include "window/shell/panel.h"

namespace ringside::window {

class BranchChoice : public Feature {
public:
    explicit BranchChoice(const session::Session& session) : tree_(session.history().tree()) {}

    void choose(std::optional<history::BranchId> id) { id_ = id; }
    // Null while the chosen branch is the current one, and once it has been removed.
    const history::Branch* branch() const {
        const auto found = id_ ? tree_.branches().find(*id_) : tree_.branches().end();
        const bool is_other = found != tree_.branches().end() && id_ != tree_.current().id;
        return is_other ? &found->second : nullptr;
    }

private:
    const history::Tree& tree_;
    std::optional<history::BranchId> id_;
};

}  // namespace ringside::window
