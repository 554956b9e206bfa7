#include "window/shell/stored_settings.h"

#include <fmt/format.h>

#include <system_error>

#include "platform/file.h"

namespace ringside::ui {

StoredSettings::StoredSettings() {
    const std::filesystem::path path = settings_path();
    std::error_code absent;
    if (!std::filesystem::exists(path, absent)) return;
    try {
        const std::string text = read_text_file(path);
        saved_ = value = naming_file(path, [&] { return parse_settings(text); });
    } catch (const Error& error) {
        problem_ =
            fmt::format("{}. Until it is mended or removed, no setting is kept.", error.what());
    }
}

void StoredSettings::save_if_changed() {
    if (value == saved_ || !problem_.empty()) return;
    saved_ = value;
    write_file(with_folder(settings_path()), format_settings(value));
}

}  // namespace ringside::ui
