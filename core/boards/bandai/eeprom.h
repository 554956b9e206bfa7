// A serial EEPROM on two wires, a clock and data. The 24C02 of 256 bytes speaks I2C. The X24C01 of
// 128 has no device address: its first byte is the memory's address and the direction.
#pragma once

#include <cstdint>
#include <span>

namespace ringside {

class StateArchive;

class Eeprom {
public:
    static constexpr size_t kSmall = 128;
    static constexpr size_t kLarge = 256;

    // The size of `memory` says which chip it is.
    void drive(std::span<uint8_t> memory, bool clock, bool data);
    bool output() const { return output_; }  // it can only pull the line low
    void fields(StateArchive& archive);

private:
    enum class Phase : uint8_t { Idle, Device, Address, Write, Read };

    void on_clock_fall(std::span<uint8_t> memory);
    Phase take_byte(std::span<uint8_t> memory);

    Phase phase_ = Phase::Idle;
    Phase next_phase_ = Phase::Idle;
    uint8_t clocks_ = 0;  // eight for a byte, and a ninth for its acknowledgement
    uint8_t byte_ = 0;
    uint8_t address_ = 0;
    bool clock_ = false;
    bool data_ = false;
    bool output_ = true;
};

}  // namespace ringside
