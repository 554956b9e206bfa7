// The carts of roms-test/interpreters. What is expected of each is read from its source.
#include <gmock/gmock.h>

#include "discovery/discovered.h"
#include "scripts/listing/listing.h"
#include "support/paths.h"

namespace ringside::test {
namespace {

using discovery::Candidate;
using discovery::Evidence;
using discovery::Target;
using testing::Contains;
using testing::HasSubstr;

// Discovery is not given the symbols. Only the test is.
struct SmallCart : Discovered {
    explicit SmallCart(const std::string& name)
        : Discovered({.source = {.rom = build_path("carts/" + name + ".nes")}}, 200),
          symbols(game::read_symbols({build_path("carts/" + name + ".dbg")}, *found.rom)) {}

    uint32_t offset(std::string_view label) const {
        return symbols->find(label)->prg_offset.value();
    }
    const Candidate& script(std::string_view fetch, std::string_view lengths) const {
        const Candidate& candidate = fetching_at(offset(fetch));
        EXPECT_EQ(candidate.kind, Candidate::Kind::Script);
        EXPECT_EQ(lengths_of(candidate, lengths_from(lengths)), lengths_from(lengths)) << draft;
        expect_sound_listing();
        expect_draft_foretells_run();
        return candidate;
    }

    std::shared_ptr<const formats::Symbols> symbols;
};

std::vector<scripts::Flow> flows_of(const Candidate& candidate,
                                    const std::vector<uint8_t>& values) {
    std::vector<scripts::Flow> flows;
    flows.reserve(values.size());
    for (const uint8_t value : values) flows.push_back(candidate.find(value)->shape.flow);
    return flows;
}

TEST(DispatchShapes, JumpTableWithSeveralActors) {
    using enum scripts::Flow;
    const SmallCart cart("jump_table");
    const Candidate& found = cart.script("fetch", "00:1 01:2 02:3 03:3 04:2 05:4 06:3");
    ASSERT_EQ(found.opcodes.size(), 7);
    EXPECT_EQ(flows_of(found, {0, 1, 2, 3, 4, 5, 6}),
              std::vector({End, Next, Next, Jump, Next, Next, Branch}));
    EXPECT_EQ(found.wiring.instances, 3);
    EXPECT_EQ(found.wiring.timer, "[$0206 + instance]");
    EXPECT_EQ(found.find(1)->name, "wait");
    EXPECT_EQ(found.find(4)->name, "set_020F");
    EXPECT_EQ(found.find(5)->name, "write");
    EXPECT_THAT(found.evidence, Contains(HasSubstr("the pointer at $200/$203")));
}

TEST(DispatchShapes, WhatNeverRanIsTriedAndNeverCalledSeen) {
    const SmallCart cart("jump_table");
    const Candidate& found = cart.fetching_at(cart.offset("fetch"));
    for (const discovery::OpcodeFacts& opcode : found.opcodes) {
        const discovery::Evidence expected =
            opcode.value <= 4 ? discovery::Evidence::Seen : discovery::Evidence::Tried;
        EXPECT_EQ(opcode.evidence, expected) << opcode.name;
        EXPECT_LE(opcode.length_evidence, expected) << opcode.name;
        EXPECT_LE(opcode.flow_evidence, expected) << opcode.name;
    }
    ASSERT_EQ(found.tables.size(), 1);
    EXPECT_EQ(found.tables[0].low, cart.offset("scripts_low"));
    EXPECT_EQ(found.tables[0].high, cart.offset("scripts_high"));
    EXPECT_EQ(found.tables[0].seen, 3);
    const scripts::Listing listing(cart.profile, cart.found.rom);
    const scripts::Line* unused = listing.find(scripts::Position::rom(cart.offset("spare")));
    ASSERT_NE(unused, nullptr);
    EXPECT_EQ(unused->text, "write $0280, $09");
}

TEST(DispatchShapes, ReturnTrickWithBaseAndIndex) {
    using enum scripts::Flow;
    const SmallCart cart("return_trick");
    const Candidate& found = cart.script("fetch", "00-03:2 04:3 05:1 06-07:2");
    ASSERT_EQ(found.opcodes.size(), 8);
    EXPECT_EQ(flows_of(found, {0, 1, 2, 3, 4, 5, 6, 7}),
              std::vector({Next, Next, Next, Branch, Call, Return, Jump, Next}));
    EXPECT_EQ(found.find(3)->shape.targets, std::vector({Target{Target::Kind::Index, 1}}));
    EXPECT_TRUE(found.find(1)->shape.repeats);
    EXPECT_EQ(found.wiring.base, "{$01}");
    EXPECT_EQ(found.wiring.timer, "[$04]");
}

TEST(DispatchShapes, CompareChainsBehindOneFetchRoutine) {
    const SmallCart cart("compare_chain");
    EXPECT_EQ(cart.script_count(), 2);
    const Candidate& story = cart.script("fetch", "57:2 46:2 4C:? 54:? 42:2 4A:2");
    EXPECT_THAT(story.fetch, Contains(cart.offset("read")));
    EXPECT_EQ(flows_of(story, {'B', 'J'}),
              std::vector({scripts::Flow::Branch, scripts::Flow::Jump}));
    EXPECT_THAT(cart.draft, HasSubstr(R"("to: relative")"));
    EXPECT_THAT(cart.draft, HasSubstr(R"("items: hex8[u8]")"));
    EXPECT_THAT(cart.draft, HasSubstr("terminator = 0xFF"));
    cart.script("fetch_weather", "00:1 01:3 02:2 03:1 04-FF:3");
}

TEST(DispatchShapes, RangesInOneIndexedTable) {
    const SmallCart cart("ranges");
    const Candidate& found = cart.script("fetch", "00-EF:1 F0:2 F1-FE:3 FF:2");
    EXPECT_EQ(found.wiring.instances, 2);
    EXPECT_EQ(found.find(0xFF)->shape.flow, scripts::Flow::Jump);
    EXPECT_EQ(cart.profile->tiers.at(0).opcodes.size(), 6);
}

TEST(DispatchShapes, BitFieldsWithACountAndAChainByte) {
    const SmallCart cart("bit_fields");
    const Candidate& found =
        cart.script("fetch", "00-1F:2 20-3F:3 40:1 41:2 4C:13 80-BF:1 C0-FF:3");
    EXPECT_EQ(found.chain_byte, 0);
    EXPECT_EQ(found.find(0xC0)->shape.targets,
              std::vector({Target{Target::Kind::BigEndianLabel, 1}}));
    EXPECT_THAT(cart.draft, HasSubstr(R"("items: hex8[n]")"));
}

TEST(DispatchShapes, UnpackersAndStateMachinesAreNoScripts) {
    const SmallCart cart("no_scripts");
    ASSERT_EQ(cart.found.candidates.size(), 1);
    EXPECT_EQ(cart.fetching_at(cart.offset("fetch")).kind, Candidate::Kind::Data);
}

TEST(DispatchShapes, SymbolsNameTheHandlers) {
    const Discovered cart({.source = {.rom = build_path("carts/jump_table.nes"),
                                      .symbols = {build_path("carts/jump_table.dbg")}}},
                          100);
    EXPECT_EQ(cart.found.candidates.at(0).name, "fetch");
    EXPECT_EQ(cart.found.candidates.at(0).find(2)->name, "op_move");
    EXPECT_EQ(cart.found.candidates.at(0).find(6)->name, "op_if_odd");
}

TEST(DispatchShapes, ProgressRisesAndMayCancel) {
    const SmallCart cart("ranges");
    std::vector<float> shares;
    discovery::discover(cart.playback, nullptr, [&](float share) { shares.push_back(share); });
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(shares.back(), 0.8);
    EXPECT_THROW(
        discovery::discover(cart.playback, nullptr, [](float) { throw Error("cancelled"); }),
        Error);
}

}  // namespace
}  // namespace ringside::test
