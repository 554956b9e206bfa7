// The input is a session's table of contents, which is zipped with the other members of a real one.
#include "session/session.h"
#include "formats/zip.h"
#include "formats/zip_writer.h"
#include "fuzz/targets/targets.h"
#include "history/session_file.h"
#include "support/paths.h"
#include "support/scratch.h"

namespace ringside::fuzz {
namespace {

const formats::ZipMembers& session_members() {
    static const formats::ZipMembers members = [] {
        formats::Zip zip(test::source_path("tests/fixtures/demo-1.session"));
        formats::ZipMembers all;
        for (const std::string& name : zip.names_ending("")) {
            all[name] = zip.read(name, platform::kTextLimit);
        }
        return all;
    }();
    return members;
}

void open_session(Input input) {
    constexpr uint64_t kMostFrames = 300;
    static const std::shared_ptr<const Rom> rom = test::rom_at(test::build_path("carts/demo.nes"));
    formats::ZipMembers members = session_members();
    members["session.json"] = seed(input);
    const test::Scratch scratch;
    const history::Tree tree =
        history::read_session(scratch.write("a.session", formats::make_zip(members)), rom).tree;
    for (const auto& [id, branch] : tree.branches()) {
        if (branch.end.frame > kMostFrames) return;
    }
    session::Session opened(tree, nullptr);
    for (const auto& [id, branch] : tree.branches()) {
        if (opened.history().tree().branches().contains(id)) opened.switch_to(id);
    }
}

}  // namespace

const Target kSession{"session", open_session,
                      [] { return Seeds{session_members().at("session.json")}; }};

}  // namespace ringside::fuzz
