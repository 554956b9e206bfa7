// Frame data in words.
#include <fmt/format.h>

#include "combat/frame_data.h"

namespace ringside::combat {

std::string FrameData::GuardResult::text() const {
    std::string words = open.text();
    if (open_after_defence.empty()) return words;
    return fmt::format("{}{}after a defence {}", words, words.empty() ? "" : "; ",
                       open_after_defence.text());
}

std::string FrameData::Landings::text() const {
    if (frames.empty()) return "";
    if (best.runs() == frames.runs()) return fmt::format("{} deals {}", frames.text(), most);
    return fmt::format("{}; best {} deals {}", frames.text(), best.text(), most);
}

std::string FrameData::MoveResult::text() const {
    const bool has_best = knocks_down.empty() && landings.best.runs() != landings.frames.runs();
    std::string words = has_best ? landings.text() : works.text();
    if (damage > 0) words += fmt::format("; damage {}", *damage);
    if (recovery) words += fmt::format("; recovery {}", *recovery);
    if (!knocks_down.empty()) words += "; knocks down " + knocks_down.text();
    return words;
}

std::string FrameData::summary() const {
    if (!is_measured) return "not measured";
    if (!wind_up) return length ? fmt::format("no blow, {} frames", *length) : "no blow";
    std::string words = fmt::format("wind-up {}", *wind_up);
    if (longest_wind_up > wind_up) words += fmt::format(" to {}", *longest_wind_up);
    words += fmt::format(", active {}", active.value_or(0));
    if (recovery) words += fmt::format(", recovery {}", *recovery);
    return words + fmt::format(", damage {}", damage);
}

std::vector<std::pair<std::string, std::string>> FrameData::findings(
    const scripts::Combat& combat) const {
    std::vector<std::pair<std::string, std::string>> lines;
    const auto add = [&](const std::string& subject, const std::string& words) {
        if (!words.empty()) lines.emplace_back(subject, words);
    };
    if (blows.size() > 1) add("blows", fmt::format("{}", fmt::join(blows, " ")));
    for (size_t i = 0; i < moves.size(); ++i) add(combat.moves[i].name, moves[i].text());
    for (size_t i = 0; i < guards.size(); ++i) {
        add(combat.guards[i].name + " open", guards[i].text());
    }
    if (counter) {
        add("counter",
            fmt::format("{} on {}, then {} on {}", combat.moves[counter->defence].name,
                        counter->defence_frame, combat.moves[counter->punch].name, counter->frame));

        for (size_t i = 0; i < moves.size(); ++i) {
            add("then " + combat.moves[i].name, moves[i].follow_up.text());
        }
    }
    if (is_forced) add("start", "by hand: it never came in an unattended fight");
    add("note", note);
    return lines;
}

}  // namespace ringside::combat
