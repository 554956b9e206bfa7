find_package(OpenGL REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(RINGSIDE_FONT_FOLDER DejaVuSansMono.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)
# Without it, Japanese and Chinese are drawn as question marks.
find_file(RINGSIDE_FALLBACK_FONT DroidSansFallbackFull.ttf NO_CMAKE_FIND_ROOT_PATH
    PATHS ${RINGSIDE_FONT_FOLDER} /usr/share/fonts
    PATH_SUFFIXES truetype/droid droid google-droid-sans-fonts)

# Dear ImGui comes with a CMake package in some distributions, and with pkg-config's in Debian.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    target_include_directories(PkgConfig::imgui INTERFACE ${imgui_INCLUDEDIR}/backends)
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

add_library(ringside_window STATIC)
ringside_sources(ringside_window .)
target_include_directories(ringside_window PUBLIC ..)
set(fonts DejaVuSans DejaVuSans-Bold DejaVuSansMono)
list(TRANSFORM fonts REPLACE .+ ${RINGSIDE_FONT_FOLDER}/\\0.ttf)
if(RINGSIDE_FALLBACK_FONT)
    list(APPEND fonts ${RINGSIDE_FALLBACK_FONT})
endif()
ringside_embed(ringside_window fonts ${fonts})
if(WIN32)
    target_compile_definitions(ringside_window PUBLIC SDL_MAIN_HANDLED)
endif()
target_link_libraries(ringside_window
    PUBLIC ringside_interface ringside_lua imgui::imgui SDL2::SDL2
    PRIVATE OpenGL::GL tomlplusplus::tomlplusplus)
