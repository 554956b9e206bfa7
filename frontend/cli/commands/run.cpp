#include <fmt/core.h>

#include <map>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/run_length.h"
#include "cli/shared_options.h"
#include "formats/capture.h"
#include "game/movie_file.h"
#include "platform/file.h"
#include "ringside/picture.h"
#include "ringside/sound.h"
#include "session/session.h"
#include "text/text.h"

namespace ringside::cli {
namespace {

struct Dump {
    Space space;
    std::filesystem::path path;
};

Dump parse_dump(std::string_view text) {
    static const std::map<std::string, Space> spaces{
        {"ram", Space::Ram}, {"prg-ram", Space::PrgRam},  {"nametables", Space::Nametables},
        {"oam", Space::Oam}, {"palette", Space::Palette}, {"chr", Space::Chr}};
    std::string_view path = text;
    const auto space = spaces.find(lower_case(take_until(path, '=')));
    if (space != spaces.end() && !path.empty()) return {space->second, path};
    throw Error(in_quotes(text) +
                " is not SPACE=FILE; the spaces are ram, prg-ram, nametables, "
                "oam, palette and chr");
}

void write_dump(const Dump& dump, const Console& console) {
    std::vector<uint8_t> bytes(console.size(dump.space));
    for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = console.peek(dump.space, i);
    write_file(dump.path, bytes);
}

class RunCommand : public Command {
    void declare(Arguments& arguments) override {
        arguments.add("--frames", frames_, "How many frames; by default, all of the movie");
        arguments.add("--until", until_, "Stop after the frame that makes this true")
            .shown_as("EXPR");
        arguments.add("--print", prints_, "Print its value at the end; may be repeated")
            .shown_as("EXPR");
        arguments.flag("--json", json_, "Print the values as JSON, one object a line");
        arguments.add("--screenshot", screenshot_, "Write the last frame as PNG");
        arguments.add("--wav", wav_, "Write the sound");
        arguments.add("--save-state", state_, "Write the state at the end");
        arguments.add("--record", record_, "Write the input as FM2");
        arguments
            .each(
                "--dump", [this](const std::string& text) { dumps_.push_back(parse_dump(text)); },
                "Write ram, prg-ram, nametables, oam, palette or chr")
            .shown_as("SPACE=FILE");
        declare_breakpoints(arguments, options_);
        declare_launch(arguments, options_);
    }

    Exit run() override {
        check_run_ends(frames_, until_, options_);
        if (!record_.empty()) check_recordable(options_);
        Launch launched = launch_and_warn(options_);
        const Expression until = until_.empty() ? Expression() : launched.expression(until_);
        std::vector<Expression> prints;
        for (const std::string& text : prints_) prints.push_back(launched.expression(text));

        const bool is_met = run_frames(launched, until);
        write_files(launched);
        for (const Expression& print : prints) print_value(print, launched.console);
        return run_outcome(is_met, until_, options_, launched.frame());
    }

    // Returns whether `until` came true or a breakpoint was hit.
    bool run_frames(Launch& launched, const Expression& until) {
        const RunOptions outputs{.picture = screenshot_.empty() ? nullptr : &picture_,
                                 .sound = wav_.empty() ? nullptr : &sound_};
        Console& console = launched.console;
        const auto session = options_.breakpoints.empty() ? nullptr : start_session(launched);
        if (session) session->set_output(outputs.picture, outputs.sound);
        for (RunLength length(frames_, launched); length.allows_frame(console);) {
            if (session) {
                const std::optional<Halt> halt = session->run_frame();
                console = session->console();
                if (halt) {
                    report_halt(*halt, launched.frame());
                    return true;
                }
            } else {
                launched.run_frame(outputs);
            }
            // Input by strobe is recorded as the pads that each frame read last.
            if (!record_.empty() && !launched.movie.strobes.empty()) {
                launched.movie.set(console.frame() - 1, {console.pads()});
            }
            if (until && until.evaluate(console)) return true;
        }
        return false;
    }

    void write_files(Launch& launched) const {
        const Console& console = launched.console;
        if (!screenshot_.empty()) write_png(screenshot_, picture_);
        if (!wav_.empty()) write_wav(wav_, sound_.samples);
        if (!state_.empty()) write_file(state_, console.save_state());
        for (const Dump& dump : dumps_) write_dump(dump, console);
        if (record_.empty()) return;
        launched.movie.resize(console.frame());
        launched.movie.region = console.region();
        write_movie(record_, launched.movie, launched.game);
    }

    void print_value(const Expression& expression, const Console& console) const {
        const int64_t value = expression.evaluate(console);
        if (!json_) return print_line(std::to_string(value));
        print_json(Json::object({{"expression", expression.text()}, {"value", value}}));
    }

    LaunchOptions options_;
    std::optional<uint64_t> frames_;
    std::string until_;
    std::vector<std::string> prints_;
    bool json_ = false;
    std::filesystem::path screenshot_, wav_, state_, record_;
    std::vector<Dump> dumps_;

    Picture picture_;
    Sound sound_;
};

}  // namespace

CommandPointer run_command() { return std::make_unique<RunCommand>(); }

}  // namespace ringside::cli
