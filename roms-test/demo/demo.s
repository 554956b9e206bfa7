; Ringside's demo bout: a small boxing game driven by four bytecode interpreters.
; docs/demo.md describes it, and debugger/profiles/demo.toml tells the debugger how to read it.

.include "nes.inc"

ines_header 9, 128, 128, MIRROR_VERTICAL

.segment "CHR"
.incbin "art.chr"

.rodata
.include "art.inc"

.include "engine/constants.inc"
.include "engine/memory.inc"

.include "engine/interpreter.inc"
.include "engine/match.inc"
.include "engine/behavior.inc"
.include "engine/animation.inc"
.include "engine/player.inc"

.code
.include "engine/frame.inc"
.include "engine/bout.inc"
.include "engine/blows.inc"
.include "engine/autopilot.inc"
.include "engine/scoreboard.inc"
.include "engine/picture.inc"
.include "engine/sound.inc"

.include "scripts/language.inc"

.segment "RIVET"
.scope rivet
.include "scripts/rivet.inc"
.endscope

.segment "TUSK"
.scope tusk
.include "scripts/tusk.inc"
.endscope

.segment "JUNO"
.include "scripts/juno.inc"
