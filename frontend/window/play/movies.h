// Playing and recording movies. The session remembers all input anyway, so to record is only to
// write that input to a file now and then, and going back in time is a rerecord.
#pragma once

#include <cstdint>
#include <filesystem>

#include "window/shell/panel.h"

namespace ringside::ui {

class Movies : public Feature {
public:
    explicit Movies(App& app);

    bool is_recording() const { return !recording_.empty(); }

    void update() override;
    void draw_status() override;
    bool take_file(const std::filesystem::path& path) override;
    void close() override;

private:
    void ask_to_play();
    void play(const std::filesystem::path& path);
    void ask_to_record(bool from_start);
    void record_from_start(const std::filesystem::path& path);
    void record_from_here(const std::filesystem::path& path);
    void stop();
    void save();
    bool is_playing() const;

    App& app_;
    std::filesystem::path recording_;
    double saved_at_ = 0;
    bool was_playing_ = false;
};

}  // namespace ringside::ui
