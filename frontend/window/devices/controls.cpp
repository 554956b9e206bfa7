#include "window/devices/controls.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ringside::window {
namespace {

// A real pad cannot press opposite directions, and some games crash if it does.
uint8_t without_opposites(uint8_t pad) {
    for (const int axis : {button::kLeft | button::kRight, button::kUp | button::kDown}) {
        if ((pad & axis) == axis) pad &= ~axis;
    }
    return pad;
}

}  // namespace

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

std::optional<size_t> Controls::port_of(SDL_JoystickID id) const {
    for (size_t port = 0; port < pads_.size(); ++port) {
        if (const auto& pad = pads_[port]; pad && pad->id() == id) return port;
    }
    return std::nullopt;
}

std::optional<std::string> Controls::plug(int device_index) {
    if (port_of(SDL_JoystickGetDeviceInstanceID(device_index))) return std::nullopt;
    std::optional<GamePad> added = GamePad::open(device_index);
    std::optional<std::string> news;
    for (size_t port = 0; port < pads_.size() && added; ++port) {
        std::optional<GamePad>& pad = pads_[port];
        if (pad && (pad->is_mapped() || is_played_with_[port] || !added->is_mapped())) continue;
        if (!news) news = fmt::format("Player {}: {}", port + 1, added->name());
        std::swap(pad, added);
        is_played_with_[port] = false;
    }
    return news;
}

std::optional<std::string> Controls::unplug(SDL_JoystickID id) {
    const std::optional<size_t> port = port_of(id);
    if (!port) return std::nullopt;
    pads_[*port].reset();
    for (int spare = 0; spare < SDL_NumJoysticks(); ++spare) {
        if (auto news = plug(spare)) return news;
    }
    return fmt::format("Player {}'s game pad is unplugged", *port + 1);
}

const char* Controls::pad_name(size_t port) const {
    const auto& pad = pads_[port];
    return pad ? pad->name() : nullptr;
}

bool Controls::has_plain_joystick() const {
    return std::ranges::any_of(pads_, [](const auto& pad) { return pad && !pad->is_mapped(); });
}

std::string Controls::joystick_input(const SDL_Event& event) const {
    std::string input;
    for (const auto& pad : pads_) {
        if (pad && input.empty()) input = pad->joystick_input(event);
    }
    return input;
}

uint8_t Controls::read_pad(size_t port) const {
    const auto& pad = pads_[port];
    return pad ? pad->held(settings_) : 0;
}

Pads Controls::held() const {
    return {without_opposites(keys_[0] | read_pad(0)), without_opposites(keys_[1] | read_pad(1))};
}

Pads Controls::take() {
    for (const size_t port : {0, 1}) is_played_with_[port] |= read_pad(port) != 0;
    const Pads now = held();
    const Pads tapped = std::exchange(tapped_, {});
    return {without_opposites(now[0] | tapped[0]), without_opposites(now[1] | tapped[1])};
}

}  // namespace ringside::window
