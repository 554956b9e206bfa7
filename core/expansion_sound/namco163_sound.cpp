#include "expansion_sound/namco163_sound.h"

#include "output/mixer.h"

namespace ringside {

namespace {

constexpr int kCyclesPerTurn = 15;

// A channel's eight registers. The first channel has the last of them.
template <class Byte>
struct WaveRegisters {
    WaveRegisters(std::span<Byte> ram, int channel) : bytes(&ram[0x78 - channel * 8]) {}

    int frequency() const { return (bytes[4] & 3) << 16 | bytes[2] << 8 | bytes[0]; }
    int phase() const { return bytes[5] << 16 | bytes[3] << 8 | bytes[1]; }
    int length() const { return 256 - (bytes[4] & 0xFC); }
    int start() const { return bytes[6]; }
    int volume() const { return bytes[7] & 15; }

    Byte* bytes;
};

int wave_count(std::span<const uint8_t> ram) { return (ram[0x7F] >> 4 & 7) + 1; }

// Against the APU's pulse, the middle of each submapper's measured range: 12, 16.5 and 18.75 dB.
double board_gain(int submapper) { return submapper == 5 ? 8.66 : submapper == 4 ? 6.68 : 3.98; }

}  // namespace

Namco163Sound::Namco163Sound(int submapper, Cycle now)
    : square_height_(static_cast<int>(Mixer::kLoudestPulse * board_gain(submapper))),
      now_(now),
      timer_{now} {}

void Namco163Sound::run_to(std::span<uint8_t> ram, bool is_playing, Cycle end, Mixer* mixer) {
    if (end <= now_) return;
    const int count = wave_count(ram);
    if (!is_playing) {
        outputs_ = {};
        timer_.skip_to(end, kCyclesPerTurn);
    }
    if (mixer) mixer->set_expansion_level(now_, level(count, *mixer));
    for (; timer_.next < end; timer_.next += kCyclesPerTurn) {
        turn_ = turn_ + 1 < count ? turn_ + 1 : 0;
        const int8_t before = outputs_[turn_];
        serve(ram, turn_);
        if (mixer && outputs_[turn_] != before)
            mixer->set_expansion_level(timer_.next, level(count, *mixer));
    }
    now_ = end;
}

void Namco163Sound::serve(std::span<uint8_t> ram, int channel) {
    const WaveRegisters wave(ram, channel);
    int phase = wave.phase() + wave.frequency();
    if (phase >> 16 >= wave.length()) phase %= wave.length() << 16;
    for (int byte = 0; byte < 3; byte++) wave.bytes[1 + byte * 2] = phase >> byte * 8;
    const int position = (wave.start() + (phase >> 16)) & 0xFF;
    const int sample = ram[position / 2] >> position % 2 * 4 & 15;
    outputs_[channel] = static_cast<int8_t>((sample - 8) * wave.volume());
}

int Namco163Sound::level(int channel_count, const Mixer& mixer) const {
    int sum = 0;
    for (int channel = 0; channel < channel_count; channel++) {
        if (!mixer.is_expansion_muted(channel)) sum += outputs_[channel];
    }
    return sum * square_height_ / (15 * 15 * channel_count);
}

std::vector<ExpansionChannelView> Namco163Sound::channels(std::span<const uint8_t> ram,
                                                          bool is_playing, double cpu_hertz) {
    std::vector<ExpansionChannelView> views = {{"N163 wave 1"}, {"N163 wave 2"}, {"N163 wave 3"},
                                               {"N163 wave 4"}, {"N163 wave 5"}, {"N163 wave 6"},
                                               {"N163 wave 7"}, {"N163 wave 8"}};
    const int count = wave_count(ram);
    for (int channel = 0; is_playing && channel < count; channel++) {
        const WaveRegisters wave(ram, channel);
        views[channel].volume = wave.frequency() == 0 ? 0 : wave.volume();
        views[channel].hertz =
            cpu_hertz / (kCyclesPerTurn * count) * wave.frequency() / (wave.length() << 16);
    }
    return views;
}

void Namco163Sound::fields(StateArchive& archive) {
    timer_.fields(archive, now_);
    archive.up_to(turn_, 7);
    archive(outputs_);
}

}  // namespace ringside
