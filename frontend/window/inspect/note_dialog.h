// Asks for the user's label or comment on a script line, a 6502 instruction or a byte.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "debugger/session.h"

namespace ringside::window {

class NoteDialog {
public:
    void open(std::string_view what, std::string_view place, session::Notes& notes,
              scripts::Position position);
    void draw();

private:
    struct Question {
        std::string title;
        session::Notes* notes;
        scripts::Position position;
        std::string answer;
        bool is_new = true;
    };

    std::optional<Question> question_;
};

}  // namespace ringside::window
