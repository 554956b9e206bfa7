// The Machine menu's entries for 6502 code. They share their keys with the script debugger's, and
// have them while the code panel is showing.
#pragma once

#include "debugger/machine.h"
#include "debugger/session.h"

namespace ringside::window {

namespace cpu_action {
inline constexpr const char* kStep = "Machine/Step";
inline constexpr const char* kStepBack = "Machine/Step back";
inline constexpr const char* kOver = "Machine/Step over";
inline constexpr const char* kBackOver = "Machine/Step back over";
inline constexpr const char* kOut = "Machine/Step out";
inline constexpr const char* kBackOut = "Machine/Step back out";
inline constexpr const char* kScanline = "Machine/Next scanline";
inline constexpr const char* kBackScanline = "Machine/Previous scanline";

inline constexpr const char* kBreak = "Machine/Selected line/Break here";
inline constexpr const char* kRunTo = "Machine/Selected line/Run to here";
inline constexpr const char* kRunBackTo = "Machine/Selected line/Run back to here";
inline constexpr const char* kFollow = "Machine/Selected line/Go to its operand";
inline constexpr const char* kLabel = "Machine/Selected line/Label…";
inline constexpr const char* kComment = "Machine/Selected line/Comment…";
inline constexpr const char* kShowScript = "Machine/Show the script line being run";
}  // namespace cpu_action

// The `exec` breakpoint on this line, by its address or its label; may be null.
const session::Breakpoints::Entry* breakpoint_on(const machine::Location& line,
                                                 const session::Session& session,
                                                 const machine::Labels& labels);

}  // namespace ringside::window
