// The one game that a libretro core has loaded, and the host's callbacks that it plays through.
#pragma once

#include <libretro.h>

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "battery_buffer.h"
#include "ringside/console.h"
#include "ringside/picture.h"
#include "ringside/sound.h"

namespace ringside::libretro {

struct Host {
    void declare_options() const;
    // The chosen value, or the empty text if the host has none.
    std::string_view option(const char* key) const;
    void report(retro_log_level level, const char* message) const;

    retro_environment_t environment = nullptr;
    retro_video_refresh_t show = nullptr;
    retro_audio_sample_batch_t play = nullptr;
    retro_input_poll_t poll = nullptr;
    retro_input_state_t input = nullptr;
};

class Player {
public:
    // Throws Error if the image or the host cannot be used.
    Player(const Host& host, std::span<const uint8_t> image, std::string_view path);

    void run_frame();
    retro_system_av_info av_info() const;
    std::span<uint8_t> memory(unsigned id);

    // A state is the console's, then the sound's. Its size holds for as long as the game is loaded.
    size_t state_size() const;
    // These throw Error if the buffer is too small, or holds no state of this game.
    void save_state(std::span<uint8_t> buffer);
    void load_state(std::span<const uint8_t> buffer);

    // An empty code clears the slot. Throws Error on a malformed one.
    void set_cheat(unsigned slot, std::string_view codes);
    void clear_cheats();

    Console console;

private:
    void follow_changes();
    void describe_pads() const;
    void describe_memory();
    uint8_t read_pad(unsigned port) const;
    void play_samples();

    const Host& host_;
    bool has_button_masks_;
    bool allows_opposites_;
    Region announced_region_;
    size_t console_state_room_;
    BatteryBuffer battery_;
    Picture picture_;
    Sound sound_;
    std::vector<int16_t> stereo_;
    std::map<unsigned, std::vector<Cheat>> cheats_;
};

}  // namespace ringside::libretro
