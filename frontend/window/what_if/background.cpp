#include "window/what_if/background.h"

#include <chrono>
#include <utility>

#include "window/shell/app.h"
#include "window/widgets/widgets.h"

namespace ringside::window {

bool Background::Job::has_ended() const {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Background::start(std::function<Delivery(search::Search&)> work) {
    cancel();
    job_.search = std::make_unique<search::Search>();
    job_.result = std::async(std::launch::async, std::move(work), std::ref(*job_.search));
}

void Background::cancel() {
    if (!is_running()) return;
    job_.search->cancel();
    cancelled_.push_back(std::make_unique<Job>(std::exchange(job_, {})));
}

void Background::deliver() {
    std::erase_if(cancelled_, [](const auto& job) { return job->has_ended(); });
    if (!is_running() || !job_.has_ended()) return;
    Job ended = std::exchange(job_, {});
    app_.messages.attempt([&] { ended.result.get()(); });
}

void Background::draw_progress() {
    if (!is_running()) return;
    same_line_if_fits(em(11));
    if (ImGui::Button("Cancel")) return cancel();
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    meter(job_.search->progress(), "Searching", color::kAccent, em(6));
}

}  // namespace ringside::window
