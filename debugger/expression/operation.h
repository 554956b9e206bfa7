// The kinds of node in a compiled expression.
#pragma once

#include "expression/expression.h"

namespace ringside {

// clang-format off
enum class Expression::Operation : uint8_t {
    // These look outside the expression.
    Variable, Byte, A, X, Y, S, P, Pc, Frame, Cycle, Scanline, Dot, Pad1, Pad2, Word,
    // These do not, so they fold when their operands are constant.
    Constant, Negate, Not, Complement, Abs, Choose, And, Or,
    Multiply, Divide, Remainder, Add, Subtract, ShiftLeft, ShiftRight,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual, BitAnd, BitXor, BitOr, Min, Max,
};
// clang-format on

}  // namespace ringside
