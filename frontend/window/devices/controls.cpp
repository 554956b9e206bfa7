#include "window/devices/controls.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ringside::ui {
namespace {

// A real pad cannot press opposite directions, and some games crash if it does.
uint8_t without_opposites(uint8_t pad) {
    for (const int axis : {button::kLeft | button::kRight, button::kUp | button::kDown}) {
        if ((pad & axis) == axis) pad &= ~axis;
    }
    return pad;
}

uint8_t read_stick(SDL_GameController* pad, SDL_GameControllerAxis axis, uint8_t low,
                   uint8_t high) {
    constexpr int kThreshold = SDL_JOYSTICK_AXIS_MAX / 2;
    const int tilt = SDL_GameControllerGetAxis(pad, axis);
    if (tilt < -kThreshold) return low;
    return tilt > kThreshold ? high : 0;
}

}  // namespace

Controls::~Controls() { std::ranges::for_each(pads_, SDL_GameControllerClose); }

Pads Controls::bound_to(SDL_Scancode key) const {
    Pads bound{};
    for (size_t port = 0; port < bound.size(); ++port) {
        for (size_t bit = 0; bit < kButtonNames.size(); ++bit) {
            const std::string& name = settings_.keys[port][bit];
            if (!name.empty() && SDL_GetScancodeFromName(name.c_str()) == key)
                bound[port] |= 1 << bit;
        }
    }
    return bound;
}

bool Controls::press(SDL_Scancode key) {
    const Pads bound = bound_to(key);
    for (size_t port = 0; port < bound.size(); ++port) {
        tapped_[port] |= bound[port] & ~keys_[port];
        keys_[port] |= bound[port];
    }
    return bound != Pads{};
}

void Controls::release(SDL_Scancode key) {
    const Pads bound = bound_to(key);
    for (size_t port = 0; port < bound.size(); ++port) keys_[port] &= ~bound[port];
}

std::optional<std::string> Controls::plug(int device_index) {
    const auto port = std::ranges::find(pads_, nullptr);
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (port == pads_.end() || SDL_GameControllerFromInstanceID(id)) return std::nullopt;
    *port = SDL_GameControllerOpen(device_index);
    if (!*port) return std::nullopt;
    const size_t index = port - pads_.begin();
    return fmt::format("Player {}: {}", index + 1, pad_name(index));
}

std::optional<std::string> Controls::unplug(SDL_JoystickID id) {
    const auto port = std::ranges::find(pads_, SDL_GameControllerFromInstanceID(id));
    if (port == pads_.end() || !*port) return std::nullopt;
    SDL_GameControllerClose(std::exchange(*port, nullptr));
    for (int spare = 0; spare < SDL_NumJoysticks(); ++spare) {
        if (auto news = plug(spare)) return news;
    }
    return fmt::format("Player {}'s game pad is unplugged", port - pads_.begin() + 1);
}

const char* Controls::pad_name(size_t port) const {
    if (!pads_[port]) return nullptr;
    const char* name = SDL_GameControllerName(pads_[port]);
    return name ? name : "game pad";
}

uint8_t Controls::read_pad(SDL_GameController* pad) const {
    if (!pad) return 0;
    uint8_t buttons = read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, button::kLeft, button::kRight) |
                      read_stick(pad, SDL_CONTROLLER_AXIS_LEFTY, button::kUp, button::kDown);
    for (size_t bit = 0; bit < kButtonNames.size(); ++bit) {
        const auto source =
            SDL_GameControllerGetButtonFromString(settings_.pad_buttons[bit].c_str());
        if (SDL_GameControllerGetButton(pad, source)) buttons |= 1 << bit;
    }
    return buttons;
}

Pads Controls::held() const {
    return {without_opposites(keys_[0] | read_pad(pads_[0])),
            without_opposites(keys_[1] | read_pad(pads_[1]))};
}

Pads Controls::take() {
    const Pads now = held();
    const Pads tapped = std::exchange(tapped_, {});
    return {without_opposites(now[0] | tapped[0]), without_opposites(now[1] | tapped[1])};
}

}  // namespace ringside::ui
