// A game's own scripts, for programs that link ringside::debugger. Everything here throws Error,
// naming the cause, when given a name, an expression or a profile that it cannot use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/console.h"

namespace ringside {

struct ScriptLine {
    std::string tier;
    std::string address;           // "5:9D93", or "RAM:0400"
    std::optional<size_t> offset;  // in PRG; none for bytecode in RAM
    std::vector<uint8_t> bytes;
    std::string op;       // "branch_rnd"
    std::string text;     // as the assembler reads it
    std::string reading;  // in plain English
};

// A script instruction that is about to run.
struct ScriptStep : ScriptLine {
    uint64_t frame = 0;    // Console::frame()
    std::string scene;     // empty outside all scenes
    std::string instance;  // in a tier that has several
    std::string outcome;   // what its random choice or its test comes to, if it has one
};

class Scripts {
public:
    // Uses the built-in profile that fits the cart.
    explicit Scripts(const std::shared_ptr<const Rom>& rom);
    // Uses this text, which is a profile in TOML. For one that needs symbols, see
    // Emulator::scripts().
    Scripts(const std::shared_ptr<const Rom>& rom, std::string_view profile);
    Scripts(Scripts&& other) noexcept;
    Scripts& operator=(Scripts&& other) noexcept;
    ~Scripts();

    std::vector<std::string> tiers() const;
    std::vector<std::string> scenes() const;
    // Every instruction of a scene or, with no name, of the game.
    std::vector<ScriptLine> lines(std::string_view scene = {}) const;

    // Plays a console that has just been powered on to the frame before the scene's first script.
    void enter_scene(Console& console, std::string_view scene) const;
    int64_t evaluate(std::string_view expression, const Console& console) const;

    // Console::run_frame() with each script instruction reported; options.observer is not used.
    // It remembers where the scripts were, so follow each console with a Scripts of its own.
    RunEnd run_frame(Console& console, const std::function<void(const ScriptStep&)>& on_step,
                     RunOptions options = {});

private:
    friend class Emulator;
    struct Parts;
    explicit Scripts(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace ringside
