// The settings, kept in step with their file.
#pragma once

#include <string>

#include "window/shell/settings.h"

namespace ringside::ui {

class StoredSettings {
public:
    // A file that cannot be read gives the defaults, and is then never overwritten.
    StoredSettings();

    // Why it could not be read, or empty.
    const std::string& problem() const { return problem_; }
    // Throws Error, once for each change that could not be written.
    void save_if_changed();

    Settings value;

private:
    Settings saved_;
    std::string problem_;
};

}  // namespace ringside::ui
