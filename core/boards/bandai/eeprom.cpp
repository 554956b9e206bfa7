#include "boards/bandai/eeprom.h"

#include "state/archive.h"

namespace ringside {

void Eeprom::drive(std::span<uint8_t> memory, bool clock, bool data) {
    if (clock && clock_ && data != data_) {
        // Data that changes under a high clock starts a transfer, or stops one.
        phase_ = data ? Phase::Idle : memory.size() == kLarge ? Phase::Device : Phase::Address;
        clocks_ = 0;
        output_ = true;
    } else if (phase_ != Phase::Idle && clock && !clock_) {
        if (++clocks_ <= 8) byte_ = byte_ << 1 | (data ? 1 : 0);
        if (clocks_ == 9 && phase_ == Phase::Read && data) next_phase_ = Phase::Idle;
    } else if (phase_ != Phase::Idle && !clock && clock_) {
        on_clock_fall(memory);
    }
    clock_ = clock;
    data_ = data;
}

void Eeprom::on_clock_fall(std::span<uint8_t> memory) {
    if (clocks_ == 8) {
        next_phase_ = take_byte(memory);
        output_ = phase_ == Phase::Read || next_phase_ == Phase::Idle;
        return;
    }
    if (clocks_ > 8) {
        phase_ = next_phase_;
        clocks_ = 0;
    }
    output_ = phase_ != Phase::Read || (memory[address_ % memory.size()] << clocks_ & 0x80) != 0;
}

Eeprom::Phase Eeprom::take_byte(std::span<uint8_t> memory) {
    const bool asks_to_read = (byte_ & 1) != 0;
    if (phase_ == Phase::Device) {
        if (byte_ >> 4 != 0xA) return Phase::Idle;
        return asks_to_read ? Phase::Read : Phase::Address;
    }
    if (phase_ == Phase::Address) {
        const bool is_small = memory.size() == kSmall;
        address_ = is_small ? byte_ >> 1 : byte_;
        return is_small && asks_to_read ? Phase::Read : Phase::Write;
    }
    if (phase_ == Phase::Write) memory[address_ % memory.size()] = byte_;
    address_++;
    return phase_;
}

void Eeprom::fields(StateArchive& archive) {
    archive(phase_, next_phase_, clocks_, byte_, address_, clock_, data_, output_);
}

}  // namespace ringside
