// A chip whose list of fields changes between versions 1 and 2.
#include <gtest/gtest.h>

#include "state/archive.h"

namespace ringside::test {
namespace {

struct ChangedChip {
    void fields(StateArchive& archive) {
        archive(first);
        archive.dropped_in<uint32_t>(2);
        if (const auto lines = archive.dropped_in<uint8_t>(2)) dots = *lines * 341;
        archive.added_in(2, dots, gained);
        archive(last);
    }

    uint8_t first = 0;
    uint16_t dots = 0;
    uint8_t gained = 77;
    uint8_t last = 0;
};

ChangedChip loaded_chip(const std::vector<uint8_t>& bytes, uint32_t version) {
    ChangedChip chip;
    auto archive = StateArchive::loading(bytes, version);
    chip.fields(archive);
    EXPECT_TRUE(archive.is_exhausted());
    return chip;
}

TEST(StateArchive, AListCanGainDropAndChangeAField) {
    ChangedChip chip = loaded_chip({11, 0xDD, 0xDD, 0xDD, 0xDD, 2, 99}, 1);
    EXPECT_EQ(chip.first, 11);
    EXPECT_EQ(chip.dots, 682);
    EXPECT_EQ(chip.gained, 77);
    EXPECT_EQ(chip.last, 99);

    chip.gained = 5;
    std::vector<uint8_t> saved;
    auto archive = StateArchive::saving(saved);
    chip.fields(archive);
    EXPECT_EQ(saved, (std::vector<uint8_t>{11, 682 % 256, 682 / 256, 5, 99}));
    EXPECT_EQ(loaded_chip(saved, 2).dots, 682);
    EXPECT_EQ(loaded_chip(saved, 2).gained, 5);
}

}  // namespace
}  // namespace ringside::test
