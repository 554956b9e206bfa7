// Frame data as rows, one for each attack. docs/what-if.md describes the columns.
#pragma once

#include <string>
#include <string_view>

#include "combat/frame_data.h"
#include "formats/columns.h"
#include "formats/json.h"
#include "scripts/profile/profile.h"

namespace ringside {

struct SceneFrameData {
    std::string_view scene;
    const FrameData& data;
};

// The profile must outlive them.
Columns<SceneFrameData> frame_data_columns(const Profile& profile);
Datum::List ranges_of(const FrameSet& frames);

std::string frame_data_csv_header(const Profile& profile);
std::string frame_data_csv(const Profile& profile, std::string_view scene, const FrameData& data);
Json frame_data_json(const Profile& profile, std::string_view scene, const FrameData& data);

}  // namespace ringside
