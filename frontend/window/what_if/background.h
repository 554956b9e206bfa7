// Runs searches beside the window, which never waits for them.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "debugger/search.h"

namespace ringside::window {

class App;

class Background {
public:
    // What a search leaves for the window's own thread to do with its result.
    using Delivery = std::function<void()>;

    explicit Background(App& app) : app_(app) {}
    Background(const Background&) = delete;
    ~Background() { cancel(); }

    // Takes the place of any search that is running. `work` must use only copies of its own.
    void start(std::function<Delivery(search::Search&)> work);
    void cancel();
    bool is_running() const { return job_.search != nullptr; }
    // Call in each picture. What the search or its delivery throws becomes a message.
    void deliver();
    // On the same line: a progress bar and a button to cancel, if a search is running.
    void draw_progress();

private:
    struct Job {
        bool has_ended() const;

        std::unique_ptr<search::Search> search;
        std::future<Delivery> result;  // destroyed first, which waits for the thread
    };

    App& app_;
    Job job_;
    std::vector<std::unique_ptr<Job>> cancelled_;
};

}  // namespace ringside::window
