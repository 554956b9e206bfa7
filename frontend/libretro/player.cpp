#include "player.h"

#include <array>

#include "formats/patches/cheat.h"

namespace ringside::libretro {
namespace {

constexpr double kSampleRate = 48000;
constexpr const char* kRegionOption = "ringside_region";
constexpr const char* kMmc3Option = "ringside_mmc3_revision";

struct PadButton {
    unsigned id;
    uint8_t bit;
    const char* name;
};

constexpr std::array<PadButton, 8> kPadButtons{{
    {RETRO_DEVICE_ID_JOYPAD_LEFT, button::kLeft, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_UP, button::kUp, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, button::kDown, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, button::kRight, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_B, button::kB, "B"},
    {RETRO_DEVICE_ID_JOYPAD_A, button::kA, "A"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, button::kSelect, "Select"},
    {RETRO_DEVICE_ID_JOYPAD_START, button::kStart, "Start"},
}};

Hardware chosen_hardware(const Host& host) {
    Hardware hardware{.mmc3_revision_a = host.option(kMmc3Option) == "a"};
    const std::string_view region = host.option(kRegionOption);
    if (region == "ntsc") hardware.region = Region::Ntsc;
    if (region == "pal") hardware.region = Region::Pal;
    if (region == "dendy") hardware.region = Region::Dendy;
    return hardware;
}

}  // namespace

void Host::declare_options() const {
    static retro_variable options[] = {
        {kRegionOption, "Region (reload the game); auto|ntsc|pal|dendy"},
        {kMmc3Option, "MMC3 revision (reload the game); b|a"},
        {nullptr, nullptr}};
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, options);
}

std::string_view Host::option(const char* key) const {
    retro_variable variable{key, nullptr};
    environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable);
    return variable.value ? variable.value : "";
}

void Host::report(retro_log_level level, const char* message) const {
    retro_log_callback logger{};
    environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger);
    if (logger.log) logger.log(level, "%s\n", message);
    retro_message on_screen{message, 240};
    if (level == RETRO_LOG_ERROR) environment(RETRO_ENVIRONMENT_SET_MESSAGE, &on_screen);
}

Player::Player(const Host& host, std::span<const uint8_t> image)
    : console(Rom::parse(image), chosen_hardware(host)),
      host_(host),
      has_button_masks_(host.environment(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, nullptr)),
      sound_(kSampleRate) {
    retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!host.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        throw Error("the host cannot show XRGB8888 pixels");
    }
    for (const auto& warning : console.rom()->warnings)
        host.report(RETRO_LOG_WARN, warning.c_str());
    describe_pads();
    describe_memory();
}

void Player::run_frame() {
    constexpr int kWantsVideo = 1;
    int wanted = kWantsVideo;  // run-ahead hides some frames
    if (!host_.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted)) wanted = kWantsVideo;

    host_.poll();
    console.set_pads({read_pad(0), read_pad(1)});
    console.run_frame({.picture = wanted & kWantsVideo ? &picture_ : nullptr, .sound = &sound_});
    host_.show(picture_.pixels.data(), Picture::kWidth, Picture::kHeight,
               Picture::kWidth * sizeof(uint32_t));
    play_samples();
}

retro_system_av_info Player::av_info() const {
    const float pixel_shape = console.region() == Region::Ntsc ? 8.0F / 7 : 1.386F;
    return {{Picture::kWidth, Picture::kHeight, Picture::kWidth, Picture::kHeight,
             pixel_shape * Picture::kWidth / Picture::kHeight},
            {console.frames_per_second(), kSampleRate}};
}

std::span<uint8_t> Player::memory(unsigned id) {
    if (id == RETRO_MEMORY_SYSTEM_RAM) return console.ram();
    if (id == RETRO_MEMORY_SAVE_RAM && console.rom()->has_battery) return console.prg_ram();
    return {};
}

void Player::set_cheat(unsigned slot, std::string_view codes) {
    cheats_[slot] = codes.empty() ? std::vector<Cheat>() : parse_cheats(codes);
    std::vector<Cheat> all;
    for (const auto& [_, cheats] : cheats_) all.insert(all.end(), cheats.begin(), cheats.end());
    console.set_cheats(all);
}

void Player::clear_cheats() {
    cheats_.clear();
    console.set_cheats({});
}

void Player::describe_pads() const {
    std::vector<retro_input_descriptor> descriptors;
    for (const unsigned port : {0, 1}) {
        for (const PadButton& button : kPadButtons) {
            descriptors.push_back({port, RETRO_DEVICE_JOYPAD, 0, button.id, button.name});
        }
    }
    descriptors.emplace_back();
    host_.environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.data());
}

// Achievements and the host's cheat search read memory by CPU address.
void Player::describe_memory() {
    std::vector<retro_memory_descriptor> descriptors;
    const auto describe = [&](size_t address, std::span<uint8_t> bytes, uint64_t flags) {
        if (bytes.empty()) return;
        const size_t size = std::min<size_t>(bytes.size(), 0x2000);
        descriptors.push_back({flags, bytes.data(), 0, address, 0, 0, size, nullptr});
    };
    describe(0x0000, console.ram(), RETRO_MEMDESC_SYSTEM_RAM);
    describe(0x6000, console.prg_ram(), 0);
    retro_memory_map map{descriptors.data(), static_cast<unsigned>(descriptors.size())};
    host_.environment(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &map);
}

uint8_t Player::read_pad(unsigned port) const {
    const auto ask = [&](unsigned id) { return host_.input(port, RETRO_DEVICE_JOYPAD, 0, id); };
    const int mask = has_button_masks_ ? ask(RETRO_DEVICE_ID_JOYPAD_MASK) : 0;
    uint8_t pad = 0;
    for (const PadButton& button : kPadButtons) {
        if (has_button_masks_ ? mask >> button.id & 1 : ask(button.id)) pad |= button.bit;
    }
    return pad;
}

void Player::play_samples() {
    const size_t count = sound_.samples.size();
    stereo_.resize(count * 2);
    for (size_t i = 0; i < count; ++i) stereo_[2 * i] = stereo_[2 * i + 1] = sound_.samples[i];
    sound_.samples.clear();
    host_.play(stereo_.data(), count);
}

}  // namespace ringside::libretro
