#include "listing/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/text.h"

namespace ringside {
namespace {

constexpr size_t kCommentColumn = 44;
constexpr size_t kIndent = 4;

class SourceWriter {
public:
    explicit SourceWriter(const Listing& listing) : listing_(listing), profile_(listing.profile()) {
        text_ =
            fmt::format("; Scripts of {}\n.format {}\n", printable(profile_.title), kSourceFormat);
    }

    void add(const Line& line) {
        const Script* script = listing_.script_of(line.position);
        const bool starts_script = script && script->start == line.position;
        const bool starts_tier = !previous_ || previous_->tier != line.tier;
        if (starts_tier) text_ += fmt::format("\n.tier {}\n", profile_.tiers[line.tier].name);
        if (starts_tier || !goes_on(line, starts_script))
            start_section(line, starts_script ? script : nullptr);
        if (line.base != base_ && line.uses_base()) {
            base_ = line.base;
            text_ += fmt::format(".base {}\n", place_text(line.base));
        }
        if (!line.label.empty()) text_ += line.label + ":\n";
        const std::string code = std::string(kIndent * (line.depth + 1), ' ') + line.text;
        const std::string comment = profile_.layout.text(line.position) + "  " + line.reading;
        text_ += fmt::format("{:<{}} ; {}\n", code, kCommentColumn - 1, trim(printable(comment)));
        previous_ = &line;
    }

    std::string take() { return std::move(text_); }

private:
    // A section is moved as a whole when it grows, so each is as small as it can be: it ends
    // wherever nothing runs on into the next script or table.
    bool goes_on(const Line& line, bool starts_script) const {
        if (previous_->end() != line.position || previous_->is_data != line.is_data) return false;
        if (line.is_data) return line.label.empty();
        return !starts_script || previous_->falls_through();
    }

    void start_section(const Line& line, const Script* script) {
        text_ += "\n.org " + profile_.layout.text(line.position);
        if (script && script->id) text_ += "  ; " + printable(script->title);
        text_ += '\n';
        base_ = line.position;
    }

    std::string place_text(Position position) const {
        const Line* line = listing_.find(position);
        if (line && !line->label.empty()) return line->label;
        return fmt::format("${:04X}", profile_.layout.address(position));
    }

    const Listing& listing_;
    const Profile& profile_;
    const Line* previous_ = nullptr;
    Position base_;
    std::string text_;
};

}  // namespace

std::vector<const Line*> lines_of(const Listing& listing, std::optional<size_t> tier) {
    std::vector<const Line*> lines;
    for (const auto& [position, line] : listing.lines()) {
        if (!tier || line.tier == *tier) lines.push_back(&line);
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Line* a, const Line* b) { return a->tier < b->tier; });
    return lines;
}

std::string source_text(const Listing& listing, const std::vector<const Line*>& lines) {
    SourceWriter writer(listing);
    for (const Line* line : lines) writer.add(*line);
    return writer.take();
}

}  // namespace ringside
