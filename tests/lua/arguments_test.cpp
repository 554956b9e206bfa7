// Any function, given any arguments, returns or raises an error.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <iterator>
#include <sstream>

#include "lua/scripted_game.h"

namespace ringside::test {
namespace {

constexpr const char* kFindFunctions = R"(
    functions = {}
    local function add(name, table)
        for key, value in pairs(table) do
            if type(value) == "function" then functions[#functions + 1] = name .. key end
        end
    end
    for _, name in ipairs({"emu", "memory", "rom", "ppu", "joypad", "zapper", "input", "savestate",
                           "movie", "gui", "sound", "debugger", "bit", "ringside"}) do
        add(name .. ".", _G[name])
    end
    state, fork, loop = savestate.create(), ringside.fork(), {}
    savestate.save(state)
    loop[1], loop.x = loop, loop
    hostile = setmetatable({}, {__index = function() error("no") end, __tostring = error})
    function get_field(name) return ringside.fields[name] end
    function set_field(name, value) ringside.fields[name] = value end
    print(table.concat(functions, " "), "AND OR XOR SHIFT BIT tostring tobitstring copytable",
          "gethash addressof loadstring load loadfile dofile require xpcall io.open io.lines",
          "get_field set_field fork:step fork:eval fork:readbyte fork:writebyte fork.fork")
)";

const std::vector<std::string> kArguments{"nil",
                                          "true",
                                          "false",
                                          "0",
                                          "1",
                                          "2",
                                          "-1",
                                          "16",
                                          "239",
                                          "255",
                                          "0x2007",
                                          "0xFFFF",
                                          "2^31",
                                          "-2^31",
                                          "2^53",
                                          "0.5",
                                          "1/0",
                                          "-1/0",
                                          "0/0",
                                          "''",
                                          "'pc'",
                                          "'A'",
                                          "'hearts'",
                                          "'run'",
                                          "'P'",
                                          "'#'",
                                          "'%s%n\\0\\255'",
                                          "'\\255\\254\\255\\255\\255\\255\\1\\0\\0\\0\\0'",
                                          "('x'):rep(5000)",
                                          "{}",
                                          "{1, 2, 3}",
                                          "{x = 1/0, A = 'a', frames = 0.5}",
                                          "loop",
                                          "hostile",
                                          "state",
                                          "fork",
                                          "function() end",
                                          "coroutine.create(function() end)",
                                          "io.stderr"};

TEST(Arguments, NeverCrashOrBreakHistory) {
    ScriptedGame game;
    game.options.most_seconds = 0.05;
    game.start(kFindFunctions);
    std::istringstream listed(game.printed);
    std::vector<std::string> names{std::istream_iterator<std::string>(listed), {}};
    std::erase(names, "ringside.timelimit");
    ASSERT_GT(names.size(), 150);

    int errors = 0;
    const auto some_arguments =
        rc::gen::resize(100, rc::gen::mapcat(rc::gen::inRange(0, 8), [](int count) {
                            return rc::gen::container<std::vector<std::string>>(
                                count, rc::gen::elementOf(kArguments));
                        }));
    EXPECT_TRUE(rc::check([&] {
        game.start(kFindFunctions);
        for (const std::string& name : names) {
            const std::string line = fmt::format("{}({})", name, fmt::join(*some_arguments, ", "));
            const std::optional<std::string> error = game.script->evaluate(line);
            if (!error) continue;
            ++errors;
            RC_ASSERT(!error->empty());
            RC_ASSERT(error->find('\n') == std::string::npos);
        }
        game.script->evaluate(
            "memory.registerexec(0, 65536, nil) memory.registerread(0, 65536, nil)");
        game.run(1);
        game.script.reset();
        const std::vector<uint8_t> present = game.session->console().save_state();
        game.session->runner().seek_cycle(game.session->cycle());
        RC_ASSERT(game.session->console().save_state() == present);
    }));
    EXPECT_GT(errors, 5000);
}

}  // namespace
}  // namespace ringside::test
