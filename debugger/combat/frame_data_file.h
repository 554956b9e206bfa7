// Frame data as rows, one for each attack. docs/what-if.md describes the columns.
#pragma once

#include <string>
#include <string_view>

#include "combat/frame_data.h"
#include "formats/columns.h"
#include "scripts/profile/profile.h"

namespace ringside::combat {

struct SceneFrameData {
    std::string_view scene;
    const FrameData& data;
};

// The profile must outlive them.
formats::Columns<SceneFrameData> frame_data_columns(const scripts::Profile& profile);
Datum::List ranges_of(const FrameSet& frames);

std::string frame_data_csv_header(const scripts::Profile& profile);
std::string frame_data_csv(const scripts::Profile& profile, std::string_view scene,
                           const FrameData& data);
std::string frame_data_json(const scripts::Profile& profile, std::string_view scene,
                            const FrameData& data);

}  // namespace ringside::combat
