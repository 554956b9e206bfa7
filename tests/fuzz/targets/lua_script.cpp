// Lua scripts, in their sandbox. An error or a limit stops one, and its game goes on.
#include "fuzz/targets/targets.h"
#include "lua/script.h"
#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::fuzz {
namespace {

class AbsentUser : public lua::Host {
    void print(std::string_view /*line*/) override {}
    void say(std::string_view /*message*/) override {}
    void set_paused(bool /*is_paused*/) override {}
    bool is_paused() const override { return false; }
    void quit(bool /*is_success*/) override {}
};

void run_lua_script(Input input) {
    static const game::Launch demo = game::launch({});
    static Picture picture;
    const test::Scratch files;
    const std::unique_ptr<session::Session> session = game::start_session(demo);
    session->runner().set_output(&picture, nullptr);
    AbsentUser user;
    lua::Script script({.path = files.write("main.lua", input), .most_seconds = 0.2}, user, demo,
                       *session);
    for (int frame = 0; frame < 3 && script.has_work(); frame++) session->runner().run_frame();
    script.stop();
    require(script.error().value_or("").find('\n') == std::string::npos, "an error is one line");
}

Seeds lua_script_seeds() {
    using namespace std::string_view_literals;
    Seeds seeds{seed(R"(local fork = ringside.fork()
fork:writebyte(0x10, fork:readbyte(0x11))
print(fork:eval("hearts + 1"), ringside.fields.hearts, ("ab"):find("(a)%1?b"))
local file = io.open("kept.lua", "w") file:write("return 1") file:close()
print(require("kept"), coroutine.wrap(function() coroutine.yield(2) end)()))"sv)};
    for (const auto& file :
         std::filesystem::directory_iterator(test::source_path("tests/lua/peer"))) {
        seeds.push_back(test::file_bytes(file));
    }
    std::ranges::sort(seeds);
    return seeds;
}

}  // namespace

const Target kLuaScript{"lua", run_lua_script, lua_script_seeds};

}  // namespace ringside::fuzz
