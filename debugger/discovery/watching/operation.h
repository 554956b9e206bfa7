// What each 6502 opcode does with data, for following bytes through it.
#pragma once

#include <array>
#include <cstdint>

#include "machine/cpu_instruction.h"

namespace ringside::discovery {

using AddressMode = machine::CpuInstruction::Mode;

struct Operation {
    enum class Kind : uint8_t {
        Other,
        Load,
        LoadBoth,
        Store,
        Transfer,
        Logic,
        Arithmetic,
        Compare,
        TestBits,
        Shift,
        Count,
        SetCarry,
        Push,
        Pull,
        PushFlags,
        PullFlags,
        Branch,
        Jump,
        Call,
        Return,
    };
    // Memory stands for the operand, and Stack for the stack pointer.
    enum Register : uint8_t { A, X, Y, Stack, Memory };

    Kind kind = Kind::Other;
    Register subject = A;
    Register from = A;  // of a transfer
    AddressMode mode = AddressMode::Implied;
    uint8_t size = 1;
    bool is_usual = true;  // neither unofficial nor BRK
};

const std::array<Operation, 256>& operations();

}  // namespace ringside::discovery
