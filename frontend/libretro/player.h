// The one game that a libretro core has loaded, and the host's callbacks that it plays through.
#pragma once

#include <libretro.h>

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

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
    Player(const Host& host, std::span<const uint8_t> image);

    void run_frame();
    retro_system_av_info av_info() const;
    std::span<uint8_t> memory(unsigned id);

    // An empty code clears the slot. Throws Error on a malformed one.
    void set_cheat(unsigned slot, std::string_view codes);
    void clear_cheats();

    Console console;

private:
    void describe_pads() const;
    void describe_memory();
    uint8_t read_pad(unsigned port) const;
    void play_samples();

    const Host& host_;
    bool has_button_masks_;
    Picture picture_;
    Sound sound_;
    std::vector<int16_t> stereo_;
    std::map<unsigned, std::vector<Cheat>> cheats_;
};

}  // namespace ringside::libretro
