// Short notes to the user, which appear over the panels and leave by themselves.
#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <vector>

namespace ringside::window {

class Messages {
public:
    void say(std::string words);
    void warn(std::string words);
    void fail(std::string words);
    // Runs `work`, and shows what it throws. True if it threw nothing.
    bool attempt(const std::function<void()>& work);

    // Stacks them upwards from this point.
    void draw(ImVec2 bottom_right);

private:
    struct Note {
        std::string words;
        ImU32 ink;
        float seconds_left;
    };

    void add(Note note);

    std::vector<Note> notes_;
};

}  // namespace ringside::window
