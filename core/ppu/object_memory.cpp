#include "ppu/object_memory.h"

#include <algorithm>
#include <bit>

#include "state/archive.h"

namespace ringside {

void ObjectMemory::set_bytes(uint8_t index, std::span<const uint8_t> values) {
    const size_t before_wrap = std::min(values.size(), bytes_.size() - index);
    std::ranges::copy(values.first(before_wrap), bytes_.begin() + index);
    std::ranges::copy(values.subspan(before_wrap), bytes_.begin());
    for (size_t attribute = 2; attribute < bytes_.size(); attribute += 4) {
        set_byte(attribute, bytes_[attribute]);
    }
}

void ObjectMemory::begin_search() {
    secondary_address = bytes_to_copy_ = 0;
    secondary_full_ = found_ninth_ = wrapped_ = false;
}

// The rules for a misaligned address are those of "Misaligned OAM Behavior" and "$2004 Stress
// Test".
bool ObjectMemory::examine(int line, int height, bool is_first) {
    const bool in_range = static_cast<unsigned>(line - buffer) < static_cast<unsigned>(height);
    const bool storing = !secondary_full_ && !wrapped_;
    if (storing) secondary[secondary_address] = buffer;
    buffer = secondary[secondary_address];
    if (is_first) found_sprite_zero = in_range;

    bool overflow = false;
    int next = (address + 4) & ~3;
    if (wrapped_ || (found_ninth_ && bytes_to_copy_ == 0)) {
        // The search is over, but the address goes on stepping.
    } else if (bytes_to_copy_ != 0 || in_range) {
        overflow = secondary_full_ && bytes_to_copy_ == 0;
        found_ninth_ |= overflow;
        bytes_to_copy_ = (bytes_to_copy_ - 1) & 3;
        // The X byte goes through the range check too, and failing it realigns the address.
        next = bytes_to_copy_ == 0 && !in_range ? (address + 1) & ~3 : address + 1;
        if (storing) secondary_address = (secondary_address + 1) & 31;
        secondary_full_ |= secondary_address == 0;
    } else if (secondary_full_) {
        // The overflow bug: the byte index steps too, so other bytes get taken for a Y.
        next = (address & 3) == 3 ? address + 1 : address + 5;
    }
    wrapped_ |= next > 0xFF;
    address = next;
    return overflow;
}

bool ObjectMemory::search_whole_line(int line, int height) {
    constexpr int kSteps = 96;
    begin_search();
    secondary.fill(0xFF);
    uint64_t in_range = sprites_in_range(line, height);
    found_sprite_zero = (in_range & 1) != 0;

    int found = 0;
    int sprite = -1;
    for (; in_range != 0 && found < 8; in_range &= in_range - 1) {
        sprite = std::countr_zero(in_range);
        std::copy_n(&bytes_[sprite * 4], 4, &secondary[found++ * 4]);
    }
    secondary_address = found * 4 & 31;
    secondary_full_ = found == 8;
    // A sprite in range takes four steps, and any other takes one.
    const int extra_steps = found * 3;

    if (!secondary_full_ || sprite == 63) {
        if (sprite != 63) secondary[secondary_address] = bytes_[63 * 4];
        wrapped_ = true;
        address = (kSteps - 64 - extra_steps) * 4;
        buffer = secondary[secondary_address];
        return false;
    }

    address = (sprite + 1) * 4;
    int steps_left = kSteps - (sprite + 1) - extra_steps;
    for (; steps_left > 0 && !wrapped_; steps_left--) {
        buffer = bytes_[address];
        examine(line, height, false);
    }
    if (steps_left > 0) address = (address & ~3) + steps_left * 4;
    return found_ninth_;
}

void ObjectMemory::index_lines(int height) {
    sprites_by_line_ = {};
    for (int sprite = 0; sprite < 64; sprite++) {
        const uint64_t bit = uint64_t{1} << sprite;
        sprites_by_line_[bytes_[sprite * 4]] ^= bit;
        sprites_by_line_[bytes_[sprite * 4] + height] ^= bit;
    }
    for (int line = 1; line < kVisibleLines; line++) {
        sprites_by_line_[line] ^= sprites_by_line_[line - 1];
    }
    indexed_height_ = height;
}

void ObjectMemory::interrupt(bool searching) {
    interrupted_row_ = searching ? (secondary_address + 3) & 0x1C : secondary_address;
}

void ObjectMemory::resume() {
    std::copy_n(bytes_.begin(), 8, &bytes_[interrupted_row_ * 8]);
    secondary[interrupted_row_] = secondary[0];
    interrupted_row_ = 0;
    indexed_height_ = 0;
}

// How long a row lasts and what it fades to vary with the chip and its warmth. Here it is a little
// longer than vertical blanking, and the result is a scatter of sprites that is hard to overlook.
void ObjectMemory::age_by_a_line(bool is_rendering) {
    constexpr int kLinesOfLife = 27;
    if (is_rendering) return row_ages_.fill(0);
    for (size_t row = 0; row < row_ages_.size(); row++) {
        if (row_ages_[row] >= kLinesOfLife || ++row_ages_[row] < kLinesOfLife) continue;
        for (size_t index = row * 8; index < row * 8 + 8; index++)
            set_byte(index, index * index / 4 + index);
    }
}

void ObjectMemory::fields(StateArchive& archive) {
    archive(bytes_, address, buffer, secondary, found_sprite_zero);
    archive(secondary_full_, found_ninth_, wrapped_);
    archive.up_to(secondary_address, 31);
    archive.up_to(bytes_to_copy_, 3);
    archive.up_to(interrupted_row_, 31);
    archive.added_in(3, row_ages_);
    if (archive.is_loading()) indexed_height_ = 0;
}

}  // namespace ringside
