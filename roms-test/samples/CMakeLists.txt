# Bare bytecode for the profiles in debugger/profiles/examples. ca65 assembles it, so that the bytes
# owe nothing to Ringside's own assembler.
foreach(sample fighter quest transitions)
    ringside_cart(${sample} SOURCES ${sample}.s CONFIG raw.cfg EXTENSION bin)
endforeach()

ringside_cart(fireflies SOURCES fireflies.s DEFINES PADDING=0)
ringside_cart(fireflies-rebuilt SOURCES fireflies.s DEFINES PADDING=7)
ringside_cart(storybook SOURCES storybook.s CONFIG storybook.cfg)
