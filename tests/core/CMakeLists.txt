ringside_tests(core)
add_dependencies(core_tests chaos_cart raster_cart)
