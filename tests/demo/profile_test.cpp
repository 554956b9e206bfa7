// The demo's profile against the cart that it describes.
#include <gmock/gmock.h>

#include <set>
#include <string>

#include "demo/bout.h"
#include "formats/symbols/symbols.h"
#include "game/game.h"
#include "scripts/listing/listing.h"
#include "support/program.h"

namespace ringside::test {
namespace {

TEST(DemoProfile, HasTheCartsChecksum) {
    const Bout bout("rivet");
    EXPECT_THAT(bout.profile->checksums, testing::Contains(bout.console.rom()->crc32))
        << "the cart has changed: copy the CRC32 from `ringside info demo` into demo.toml";
    for (const scripts::Tier& tier : bout.profile->tiers) {
        EXPECT_EQ(tier.signature, scripts::hook_signature(tier, *bout.console.rom())) << tier.name;
    }
}

TEST(DemoProfile, TheScriptsUseEveryOpcodeAndNoOther) {
    const Bout bout("rivet");
    const scripts::Listing listing(bout.profile, bout.console.rom());
    std::set<const scripts::Opcode*> used;
    for (const auto& [position, line] : listing.lines()) {
        if (!line.is_data) used.insert(line.opcode);
    }
    EXPECT_FALSE(used.contains(nullptr));
    for (const scripts::Tier& tier : bout.profile->tiers) {
        for (const scripts::Opcode& opcode : tier.opcodes) {
            EXPECT_TRUE(used.contains(&opcode)) << tier.name << " " << opcode.mnemonic;
        }
    }
}

TEST(DemoProfile, ItsFreeSpaceIsEmpty) {
    const Bout bout("rivet");
    ASSERT_EQ(bout.profile->free_space.size(), 3);
    for (const scripts::Span& span : bout.profile->free_space) {
        const auto offset = bout.profile->layout.stored_at(span.start).value();
        EXPECT_THAT(std::span(bout.console.rom()->prg).subspan(offset, span.size),
                    testing::Each(0xFF));
    }
}

TEST(DemoProfile, ItsFieldsAndLabelsAreWhereTheLinkerPutThem) {
    const Bout bout("rivet");
    const auto symbols = game::read_symbols({build_path("carts/demo.dbg")}, *bout.console.rom());
    int compared = 0;
    for (const scripts::Field& field : bout.profile->fields) {
        const formats::Symbol* symbol = symbols->find(field.name);
        // The symbol `animation` is that interpreter's whole state, and the field is its id.
        if (!symbol || field.name == "animation") continue;
        EXPECT_EQ(symbol->value, field.address) << field.name;
        ++compared;
    }
    EXPECT_GT(compared, 30);

    std::set<std::optional<uint32_t>> labelled;
    for (const formats::Symbol& symbol : symbols->all()) labelled.insert(symbol.prg_offset);
    for (const auto& [position, label] : bout.profile->labels) {
        EXPECT_TRUE(labelled.contains(bout.profile->layout.stored_at(position).value())) << label;
    }
}

TEST(DemoProfile, AgreesWithAWholeBoutAgainstEachOpponent) {
    const Finished done = run_ringside({"profile", "check", "demo", "demo", "--frames", "13500"});
    EXPECT_EQ(done.status, 0) << done;
}

}  // namespace
}  // namespace ringside::test
