#include "expansion_sound/vrc7_sound.h"

#include <algorithm>
#include <cmath>

#include "output/mixer.h"
#include "state/archive.h"

namespace ringside {

namespace {

constexpr double kFmSampleRate = Timing{Region::Ntsc}.cycles_per_second() / 36;
constexpr int kTremoloSteps = 210;
constexpr int kSamplesPerTremoloStep = 64;
constexpr int kSamplesPerVibratoStep = 1024;
// Of the 9-bit DAC. It puts the test cart's square-like instrument 11 dB above the APU's pulse.
constexpr int kFmStepHeight = 32;

enum FmRegister : uint8_t { kTest = 0x0F, kPitches = 0x10, kKeys = 0x20, kInstruments = 0x30 };
enum FmTest : uint8_t { kNoEnvelopes = 1, kHoldWavering = 2, kHoldPhases = 4, kFastWavering = 8 };

struct Instrument {
    std::string_view name;
    std::array<uint8_t, 8> bytes;  // as registers 0-7 define the custom one
};

// The chip's ROM, as Nuke.YKT read it out, with the NESdev wiki's names.
constexpr std::array<Instrument, 16> kBuiltIn = {{
    {"custom", {}},
    {"buzzy bell", {0x03, 0x21, 0x05, 0x06, 0xE8, 0x81, 0x42, 0x27}},
    {"guitar", {0x13, 0x41, 0x14, 0x0D, 0xD8, 0xF6, 0x23, 0x12}},
    {"wurly", {0x11, 0x11, 0x08, 0x08, 0xFA, 0xB2, 0x20, 0x12}},
    {"flute", {0x31, 0x61, 0x0C, 0x07, 0xA8, 0x64, 0x61, 0x27}},
    {"clarinet", {0x32, 0x21, 0x1E, 0x06, 0xE1, 0x76, 0x01, 0x28}},
    {"synth", {0x02, 0x01, 0x06, 0x00, 0xA3, 0xE2, 0xF4, 0xF4}},
    {"trumpet", {0x21, 0x61, 0x1D, 0x07, 0x82, 0x81, 0x11, 0x07}},
    {"organ", {0x23, 0x21, 0x22, 0x17, 0xA2, 0x72, 0x01, 0x17}},
    {"bells", {0x35, 0x11, 0x25, 0x00, 0x40, 0x73, 0x72, 0x01}},
    {"vibes", {0xB5, 0x01, 0x0F, 0x0F, 0xA8, 0xA5, 0x51, 0x02}},
    {"vibraphone", {0x17, 0xC1, 0x24, 0x07, 0xF8, 0xF8, 0x22, 0x12}},
    {"tutti", {0x71, 0x23, 0x11, 0x06, 0x65, 0x74, 0x18, 0x16}},
    {"fretless", {0x01, 0x02, 0xD3, 0x05, 0xC9, 0x95, 0x03, 0x02}},
    {"synth bass", {0x61, 0x63, 0x0C, 0x00, 0x94, 0xC0, 0x33, 0xF6}},
    {"sweep", {0x21, 0x72, 0x0D, 0x00, 0xC1, 0xD5, 0x56, 0x06}},
}};

}  // namespace

Vrc7Sound::Vrc7Sound(Timing timing, Cycle now)
    : sample_period_(std::llround(timing.cycles_per_second() / kFmSampleRate * 65536)),
      now_(now),
      next_sample_(now) {
    reset();
}

// Only the vibrato goes on.
void Vrc7Sound::reset() {
    registers_ = {};
    channels_ = {};
    tremolo_clock_ = 0;
    for (int index = 0; index < kChannels; index++) decode(index);
}

void Vrc7Sound::write(uint8_t value) {
    if (selected_ >= registers_.size()) return;
    const int index = selected_ & 15;
    const bool key_moves = ((registers_[selected_] ^ value) & 0x10) != 0;
    if (selected_ - index == kKeys && index < kChannels && key_moves) {
        for (FmOperator& each : channels_[index].operators)
            (value & 0x10) != 0 ? each.press() : each.release();
    }
    registers_[selected_] = value;
    for (int each = 0; each < kChannels; each++) {
        if (selected_ < kTest || each == index) decode(each);
    }
}

void Vrc7Sound::decode(int index) {
    const int key = registers_[kKeys + index];
    const int instrument = registers_[kInstruments + index] >> 4;
    const int volume = registers_[kInstruments + index] & 15;
    const uint8_t* bytes = instrument == 0 ? registers_.data() : kBuiltIn[instrument].bytes.data();
    channels_[index].feedback = bytes[3] & 7;
    for (const Role role : {kModulator, kCarrier}) {
        const bool sustains = (bytes[role] & 0x20) != 0;
        const int release = bytes[6 + role] & 15;
        // A percussive sound spends its release rate while the key is down. With the key up, the
        // channel's own sustain bit comes first, and the modulator stays where it is.
        const int carrier_release = (key & 0x20) != 0 ? 5 : sustains ? release : 7;
        channels_[index].settings[role] = {
            .pitch = (key & 1) << 8 | registers_[kPitches + index],
            .octave = key >> 1 & 7,
            .multiple = bytes[role] & 15,
            .level = role == kCarrier ? volume * 8 : (bytes[2] & 0x3F) * 2,
            .level_scaling = bytes[2 + role] >> 6,
            .attack = bytes[4 + role] >> 4,
            .decay = bytes[4 + role] & 15,
            .sustain_level = bytes[6 + role] >> 4,
            .sustain_rate = sustains ? 0 : release,
            .release = role == kCarrier ? carrier_release : 0,
            .scales_rates = (bytes[role] & 0x10) != 0,
            .has_tremolo = (bytes[role] & 0x80) != 0,
            .has_vibrato = (bytes[role] & 0x40) != 0,
            .is_rectified = (bytes[3] >> role & 8) != 0};
    }
}

void Vrc7Sound::run_to(Cycle end, Mixer* mixer) {
    if (end <= now_) return;
    if (mixer) mixer->set_expansion_level(now_, level(*mixer));
    while (next_sample_ < end) {
        step();
        if (mixer) mixer->set_expansion_level(next_sample_, level(*mixer));
        const int64_t ahead = next_fraction_ + sample_period_;
        next_sample_ += ahead >> 16;
        next_fraction_ = static_cast<uint16_t>(ahead);
    }
    now_ = end;
}

// The tremolo is a triangle of 4.9 dB at 3.7 Hz, and the vibrato's is at 6.1 Hz.
void Vrc7Sound::step() {
    const bool is_fast = (registers_[kTest] & kFastWavering) != 0;
    clock_++;
    tremolo_clock_ = (tremolo_clock_ + (is_fast ? kSamplesPerTremoloStep : 1)) %
                     (kTremoloSteps * kSamplesPerTremoloStep);
    vibrato_clock_ += is_fast ? kSamplesPerVibratoStep : 1;
    if ((registers_[kTest] & kHoldWavering) != 0) tremolo_clock_ = vibrato_clock_ = 0;
    const int tremolo_step = tremolo_clock_ / kSamplesPerTremoloStep;
    const int tremolo = std::min(tremolo_step, kTremoloSteps - tremolo_step) / 8;
    for (FmChannel& channel : channels_)
        step_channel(channel, tremolo, vibrato_clock_ / kSamplesPerVibratoStep % 8);
}

void Vrc7Sound::step_channel(FmChannel& channel, int tremolo, int vibrato) const {
    const int test = registers_[kTest];
    channel.output = 0;
    if (channel.operators[kCarrier].is_finished() && (test & kNoEnvelopes) == 0) return;
    const bool starts = channel.operators[kCarrier].is_damped();
    const auto run = [&](Role role, int shift) {
        FmOperator& unit = channel.operators[role];
        const FmSettings& settings = channel.settings[role];
        if (starts) unit.start();
        unit.step_envelope(settings, clock_);
        (test & kHoldPhases) != 0 ? unit.hold_phase() : unit.step_phase(settings, vibrato);
        return unit.output(settings, (test & kNoEnvelopes) != 0 ? 0 : unit.envelope(), tremolo,
                           shift);
    };
    // At its fullest, feedback swings the modulator by two waves, and that swings the carrier by
    // four.
    std::array<int16_t, 2>& last = channel.last_modulation;
    const int feedback = channel.feedback == 0 ? 0 : (last[0] + last[1]) >> (8 - channel.feedback);
    last = {static_cast<int16_t>(run(kModulator, feedback)), last[0]};
    channel.output = static_cast<int16_t>(run(kCarrier, last[0] * 2) / 8);
}

int Vrc7Sound::level(const Mixer& mixer) const {
    int sum = 0;
    for (int index = 0; index < kChannels; index++) {
        if (!mixer.is_expansion_muted(index)) sum += channels_[index].output;
    }
    return sum * kFmStepHeight;
}

std::vector<ExpansionChannelView> Vrc7Sound::channels() const {
    constexpr std::array kNames = {"VRC7 FM 1", "VRC7 FM 2", "VRC7 FM 3",
                                   "VRC7 FM 4", "VRC7 FM 5", "VRC7 FM 6"};
    std::vector<ExpansionChannelView> views;
    for (int index = 0; index < kChannels; index++) {
        const FmSettings& carrier = channels_[index].settings[kCarrier];
        const int attenuation = channels_[index].operators[kCarrier].envelope() + carrier.level;
        views.push_back({kNames[index], std::max(15 - attenuation / 8, 0),
                         kFmSampleRate * carrier.pitch / (1 << (19 - carrier.octave)),
                         kBuiltIn[registers_[kInstruments + index] >> 4].name});
    }
    return views;
}

void Vrc7Sound::fields(StateArchive& archive) {
    archive.in_range(next_sample_, now_, now_ + 64);
    archive(next_fraction_, selected_, registers_, clock_, tremolo_clock_, vibrato_clock_);
    for (int index = 0; index < kChannels; index++) {
        FmChannel& channel = channels_[index];
        for (FmOperator& each : channel.operators) each.fields(archive);
        archive(channel.last_modulation, channel.output);
        if (archive.is_loading()) decode(index);
    }
}

}  // namespace ringside
