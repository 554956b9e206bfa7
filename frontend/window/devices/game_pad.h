// One plugged-in game pad. SDL knows most pads, and names their buttons by position. Any other is a
// plain joystick, whose inputs have numbers: "b3" is a button, "h0.4" a hat's direction, "+a1" half
// of an axis, as in SDL's own mappings.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "window/shell/settings.h"

namespace ringside::window {

class GamePad {
public:
    // Nothing if it cannot be opened, or has no buttons, like a laptop's motion sensor.
    static std::optional<GamePad> open(int device_index);

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_.get()); }
    const char* name() const;
    bool is_mapped() const { return mapped_ != nullptr; }
    // As the console's pad.
    uint8_t held(const Settings& settings) const;
    // The name of what the event presses on a plain joystick; empty for any other event.
    std::string joystick_input(const SDL_Event& event) const;

private:
    bool is_held(const std::string& input) const;
    // -1, 0 or 1. An axis that rests at one end, as a pedal does, never counts as pushed there.
    int tilt(int axis, int position) const;
    int stick_tilt(int axis, const Settings& settings) const;

    std::shared_ptr<SDL_Joystick> joystick_;
    std::shared_ptr<SDL_GameController> mapped_;
};

// "Button 3" for "b3".
std::string joystick_input_title(std::string_view input);

}  // namespace ringside::window
