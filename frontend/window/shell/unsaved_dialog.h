// Stands between the user and closing a game whose work could not all be saved.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace ringside::window {

class UnsavedDialog {
public:
    enum class Answer { None, TryAgain, Lose };

    void open(std::vector<std::string> problems) { problems_ = std::move(problems); }
    bool is_open() const { return !problems_.empty(); }
    // Any answer closes it, and so does cancelling.
    Answer draw();

private:
    std::vector<std::string> problems_;
};

}  // namespace ringside::window
