ringside_cart(board_probe SOURCES probe.s CONFIG probe.cfg EXTENSION bank)
