// The pacer and the sound feed, against a simulated screen and audio device whose clocks disagree.
#include "window/devices/pacing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "window/devices/sound_feed.h"

namespace ringside::test {
namespace {

using window::kDeviceBlock;
using window::kSampleRate;

constexpr double kNtscRate = 60.0988;
constexpr double kPalRate = 50.0070;

struct Desktop {
    double refresh_rate = 60;  // SDL reports it as a whole number
    double device_error = 0;   // of the audio clock
    int misses_every = 0;      // one picture in so many comes a refresh late
    window::Pacer::Rates rates{.console = kNtscRate};
};

struct Listened {
    int dropouts = 0;  // the device found less than a block
    double longest_delay = 0;
    double speed = 0;
    double worst_detuning = 0;
    int pictures_off_beat = 0;  // with other than one frame
};

Listened listen(const Desktop& desktop) {
    constexpr double kSeconds = 60;
    std::mt19937 random(1);
    std::uniform_real_distribution jitter(0.0, 0.003);
    window::Pacer pacer;
    window::SoundFeed feed;
    window::Pacer::Rates rates = desktop.rates;
    rates.screen = std::round(desktop.refresh_rate);
    Listened heard;
    size_t queued = 0;
    double frames = 0;
    double samples_owed = 0;
    double next_block = 0;
    double last_picture = 0;
    for (int refresh = 1; refresh < kSeconds * desktop.refresh_rate; ++refresh) {
        if (desktop.misses_every && refresh % desktop.misses_every == 0) continue;
        const double now = refresh / desktop.refresh_rate + jitter(random);
        while (next_block < now) {
            heard.dropouts += frames > 0 && queued < kDeviceBlock;
            queued -= std::min(queued, kDeviceBlock);
            next_block += kDeviceBlock / (kSampleRate * (1 + desktop.device_error));
        }
        rates.correction = feed.correction();
        pacer.set_rates(rates);
        const int due = pacer.frames_due(now - last_picture);
        last_picture = now;
        frames += due;
        samples_owed += due * pacer.sample_rate() / rates.console;
        const std::vector<int16_t> samples(static_cast<size_t>(samples_owed), 1000);
        samples_owed -= static_cast<double>(samples.size());
        queued += feed.play(samples, 1, queued).size();

        heard.pictures_off_beat += due != 1;
        heard.longest_delay = std::max(heard.longest_delay, double(queued) / kSampleRate);
        const double pitch = kSampleRate / pacer.sample_rate() / rates.speed;
        heard.worst_detuning = std::max(heard.worst_detuning, std::abs(pitch - 1));
    }
    heard.speed = frames / kSeconds / rates.console;
    return heard;
}

void expect_clean_sound(const Desktop& desktop) {
    SCOPED_TRACE(testing::Message() << desktop.refresh_rate << " Hz, audio clock off by "
                                    << desktop.device_error << ", speed " << desktop.rates.speed);
    const Listened heard = listen(desktop);
    EXPECT_EQ(heard.dropouts, 0);
    EXPECT_LT(heard.longest_delay, 0.08);
    EXPECT_NEAR(heard.speed / desktop.rates.speed, 1, 0.005);
    EXPECT_LT(heard.worst_detuning, 0.008);  // a semitone is 0.059
}

TEST(Pacing, SoundNeitherDropsOutNorLagsOnCommonScreens) {
    for (const double refresh_rate : {59.94, 60.0, 75.0, 120.0, 143.86, 144.0, 165.0}) {
        for (const double error : {-0.001, 0.001}) expect_clean_sound({refresh_rate, error});
    }
}

TEST(Pacing, SurvivesMissedRefreshes) {
    expect_clean_sound({.refresh_rate = 60, .device_error = 0.001, .misses_every = 97});
    expect_clean_sound({.refresh_rate = 144, .device_error = 0.001, .misses_every = 97});
}

TEST(Pacing, HoldsForPalOtherSpeedsAndRecordings) {
    for (const double refresh_rate : {60.0, 144.0}) {
        expect_clean_sound({refresh_rate, 0.001, 0, {.console = kPalRate}});
        expect_clean_sound({refresh_rate, 0.001, 0, {.console = kNtscRate, .speed = 4}});
        expect_clean_sound({refresh_rate, 0.001, 0, {.console = kNtscRate, .speed = 0.75}});
        expect_clean_sound(
            {refresh_rate, 0.001, 0, {.console = kNtscRate, .keeps_sound_exact = true}});
    }
}

TEST(Pacing, HoldsInSlowMotion) {
    for (const double speed : {0.1, 0.25, 0.5}) {
        const Listened heard = listen({60, 0.001, 0, {.console = kNtscRate, .speed = speed}});
        EXPECT_EQ(heard.dropouts, 0) << speed;
        EXPECT_NEAR(heard.speed / speed, 1, 0.005);
    }
}

TEST(Pacing, ShowsEachFrameOnceOnA60HzScreen) { EXPECT_EQ(listen({}).pictures_off_beat, 0); }

TEST(Pacing, TheSimulationHearsAClockThatCannotBeFollowed) {
    EXPECT_GT(listen({.device_error = 0.02}).dropouts, 0);
}

TEST(SoundFeed, StartsAndEndsWithoutAClick) {
    window::SoundFeed feed;
    std::vector<int16_t> heard = feed.play(std::vector<int16_t>(800, 24000), 1, 0);
    EXPECT_EQ(heard.back(), 24000);
    std::ranges::copy(feed.rest(), std::back_inserter(heard));
    EXPECT_EQ(heard.front(), 0);
    EXPECT_EQ(heard.back(), 0);
    int steepest = 0;
    for (size_t i = 1; i < heard.size(); ++i) {
        steepest = std::max(steepest, std::abs(heard[i] - heard[i - 1]));
    }
    EXPECT_LT(steepest, 24000 / 100);
}

}  // namespace
}  // namespace ringside::test
