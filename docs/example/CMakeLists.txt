cmake_minimum_required(VERSION 3.25)
project(ringside_examples LANGUAGES CXX)

find_package(ringside REQUIRED)

add_executable(print_scripts main.cpp)
target_link_libraries(print_scripts PRIVATE ringside::debugger)
target_compile_definitions(print_scripts PRIVATE DEMO_CART="${ringside_DEMO_CART}")

add_executable(what_if what_if.cpp)
target_link_libraries(what_if PRIVATE ringside::debugger)
