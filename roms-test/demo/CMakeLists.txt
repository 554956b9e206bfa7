ringside_cart(demo SOURCES demo.s)

# "embedded/carts.h" gives the image as ringside::embedded::carts().at("demo").
add_library(ringside_demo STATIC)
ringside_embed(ringside_demo carts ${RINGSIDE_CARTS_DIR}/demo.nes)
add_dependencies(ringside_demo demo_cart)
