#include "window/devices/game_pad.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "debugger/text.h"
#include "ringside/console.h"

namespace ringside::window {
namespace {

struct JoystickInput {
    explicit JoystickInput(std::string_view name) {
        if (name.starts_with('+') || name.starts_with('-')) {
            direction = name[0] == '+' ? 1 : -1;
            name.remove_prefix(1);
        }
        if (name.empty()) return;
        kind = name[0];
        name.remove_prefix(1);
        index = static_cast<int>(parse_number(take_until(name, '.')).value_or(-1));
        if (kind == 'h') direction = static_cast<int>(parse_number(name).value_or(0));
    }

    char kind = 0;
    int index = -1;
    int direction = 0;  // an axis's sign, or a hat's bit
};

int side_of(int position) {
    constexpr int kThreshold = SDL_JOYSTICK_AXIS_MAX / 2;
    return (position > kThreshold) - (position < -kThreshold);
}

}  // namespace

std::optional<GamePad> GamePad::open(int device_index) {
    GamePad pad;
    SDL_Joystick* joystick = SDL_JoystickOpen(device_index);
    if (!joystick) return std::nullopt;
    pad.joystick_.reset(joystick, SDL_JoystickClose);
    if (SDL_JoystickNumButtons(joystick) <= 0) return std::nullopt;
    if (SDL_GameController* mapped = SDL_GameControllerOpen(device_index)) {
        pad.mapped_.reset(mapped, SDL_GameControllerClose);
    }
    return pad;
}

const char* GamePad::name() const {
    const char* name =
        mapped_ ? SDL_GameControllerName(mapped_.get()) : SDL_JoystickName(joystick_.get());
    return name ? name : "game pad";
}

uint8_t GamePad::held(const Settings& settings) const {
    const int x = stick_tilt(0, settings);
    const int y = stick_tilt(1, settings);
    uint8_t buttons = (x < 0 ? button::kLeft : 0) | (x > 0 ? button::kRight : 0) |
                      (y < 0 ? button::kUp : 0) | (y > 0 ? button::kDown : 0);
    const Bindings& bindings = mapped_ ? settings.pad_buttons : settings.joystick_buttons;
    for (size_t bit = 0; bit < bindings.size(); ++bit) buttons |= is_held(bindings[bit]) << bit;
    return buttons;
}

std::string GamePad::joystick_input(const SDL_Event& event) const {
    if (mapped_) return {};
    if (event.type == SDL_JOYBUTTONDOWN && event.jbutton.which == id()) {
        return fmt::format("b{}", event.jbutton.button);
    }
    if (event.type == SDL_JOYHATMOTION && event.jhat.which == id() &&
        std::has_single_bit(event.jhat.value)) {
        return fmt::format("h{}.{}", event.jhat.hat, event.jhat.value);
    }
    if (event.type != SDL_JOYAXISMOTION || event.jaxis.which != id()) return {};
    const int side = tilt(event.jaxis.axis, event.jaxis.value);
    return side ? fmt::format("{}a{}", side > 0 ? '+' : '-', event.jaxis.axis) : "";
}

bool GamePad::is_held(const std::string& input) const {
    if (mapped_) {
        return SDL_GameControllerGetButton(mapped_.get(),
                                           SDL_GameControllerGetButtonFromString(input.c_str()));
    }
    const auto [kind, index, direction] = JoystickInput(input);
    SDL_Joystick* joystick = joystick_.get();
    if (index < 0) return false;
    if (kind == 'b') return SDL_JoystickGetButton(joystick, index);
    if (kind == 'h') return SDL_JoystickGetHat(joystick, index) & direction;
    return kind == 'a' && tilt(index, SDL_JoystickGetAxis(joystick, index)) * direction > 0;
}

int GamePad::tilt(int axis, int position) const {
    Sint16 at_rest = 0;
    SDL_JoystickGetAxisInitialState(joystick_.get(), axis, &at_rest);
    return side_of(position) == side_of(at_rest) ? 0 : side_of(position);
}

// The first two axes steer as well, unless one is bound to something.
int GamePad::stick_tilt(int axis, const Settings& settings) const {
    if (mapped_) {
        return side_of(SDL_GameControllerGetAxis(
            mapped_.get(), axis == 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_LEFTY));
    }
    const auto is_this_axis = [&](const std::string& name) {
        const JoystickInput input(name);
        return input.kind == 'a' && input.index == axis;
    };
    if (std::ranges::any_of(settings.joystick_buttons, is_this_axis)) return 0;
    return tilt(axis, SDL_JoystickGetAxis(joystick_.get(), axis));
}

std::string joystick_input_title(std::string_view input) {
    const auto [kind, index, direction] = JoystickInput(input);
    if (kind == 'b') return fmt::format("Button {}", index);
    if (kind == 'a') return fmt::format("Axis {} {}", index, direction > 0 ? '+' : '-');
    if (kind != 'h') return std::string(input);
    const char* way = direction == SDL_HAT_UP     ? "up"
                      : direction == SDL_HAT_DOWN ? "down"
                      : direction == SDL_HAT_LEFT ? "left"
                                                  : "right";
    return fmt::format("Hat {} {}", index, way);
}

}  // namespace ringside::window
