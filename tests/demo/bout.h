// The demo cart, played through the pad and watched through its profile.
#pragma once

#include <cstdint>
#include <string_view>

#include "ringside/console.h"
#include "scripts/profile/loader.h"
#include "scripts/trace/scene_entry.h"
#include "support/paths.h"

namespace ringside::test {

class Bout {
public:
    explicit Bout(std::string_view scene) {
        enter_scene(console, profile, profile->scene_index(scene));
    }

    // Up alone does nothing but dismiss the autopilot.
    static Bout by_hand(std::string_view scene) {
        Bout bout(scene);
        bout.hold(button::kUp, 1);
        return bout;
    }

    int64_t operator[](std::string_view expression) const {
        return profile->expression(expression).evaluate(console);
    }

    void set(std::string_view field, uint8_t value) {
        console.ram()[profile->find_field(field)->address.value()] = value;
    }

    void hold(uint8_t buttons, int frames) {
        console.set_pads({buttons, 0});
        for (int i = 0; i < frames; ++i) console.run_frame();
        console.set_pads({});
    }

    [[nodiscard]] bool reaches(std::string_view condition, int within_frames = 3000) {
        const Expression expression = profile->expression(condition);
        for (int i = 0; i < within_frames && expression.evaluate(console) == 0; ++i) {
            console.run_frame();
        }
        return expression.evaluate(console) != 0;
    }

    scripts::ProfilePointer profile = scripts::built_in_profile("demo");
    Console console{rom_at(build_path("carts/demo.nes"))};
};

}  // namespace ringside::test
