// What the machine debugger's commands share. They work on any game, with a profile or without.
#pragma once

#include <string_view>

#include "cli/commands/commands.h"
#include "cli/commands/investigation.h"
#include "cli/output.h"
#include "machine/labels.h"

namespace ringside::cli {

class MachineCommand : public Investigation {
protected:
    const Console& console() const { return session().console(); }
    Labels labels() const { return Labels(session()); }

    // The members, and then `address` and `offset`.
    Json located(const Location& location, Json members) const {
        members.set("address", labels().place_text(location));
        members.set("offset", location.offset);
        return members;
    }
    void report(const Json& json, std::string_view text) const {
        wants_json() ? print_json(json)
                     : print_line(text.substr(0, text.find_last_not_of(' ') + 1));
    }

private:
    bool is_about_scripts() const override { return false; }
};

}  // namespace ringside::cli
