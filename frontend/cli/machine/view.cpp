// The graphics layout's viewers, as lines and as pictures.
#include <fmt/core.h>

#include "cli/machine/machine_command.h"
#include "formats/capture.h"
#include "machine/channels.h"
#include "machine/cpu_instruction.h"
#include "machine/graphics.h"
#include "machine/raster.h"
#include "platform/file.h"

namespace ringside::cli {
namespace {

class ViewCommand : public MachineCommand {
    enum class Viewer : uint8_t { Patterns, Nametables, Sprites, Palettes, Sound, Events };

    void declare_own(Arguments& arguments) override {
        using enum Viewer;
        arguments
            .choice("VIEWER", viewer_,
                    {{"patterns", Patterns},
                     {"nametables", Nametables},
                     {"sprites", Sprites},
                     {"palettes", Palettes},
                     {"sound", Sound},
                     {"events", Events}},
                    "What to show")
            .required();
        arguments.add("-o,--output", output_, "Write the picture as PNG; not for sound or events");
        arguments.add("--scanline", scanline_, "As it was when this scanline last began", 0, 239);
        arguments.add("--palette", palette_, "Colour the patterns with palette 0-7, not greys", 0,
                      7);
    }

    void prepare() override {
        if (!output_.empty() && viewer_ >= Viewer::Sound) {
            throw Error("sound and events have no picture; leave out --output");
        }
    }

    void conclude() override {
        Raster raster(session());
        const Console then = raster.console_at(scanline_);
        const Painter painter(then, default_palette());
        switch (viewer_) {
            case Viewer::Patterns:
                print_pages(then);
                return write(painter.pages(pattern_pages(then), palette_));
            case Viewer::Nametables: print_bands(raster); return write(painter.nametables());
            case Viewer::Sprites: print_sprites(then); return write(painter.sprites());
            case Viewer::Palettes: print_palettes(then); return write(painter.palettes());
            case Viewer::Sound: return print_channels(then);
            case Viewer::Events: return print_events(raster);
        }
    }

    void write(const Bitmap& image) const {
        if (!output_.empty())
            write_file(output_, encode_png(image.pixels, image.width, image.height));
    }

    void print_pages(const Console& then) const {
        for (const TilePage& page : pattern_pages(then)) {
            const size_t offset = then.resolve(page.start).address;
            report(Json::object(
                       {{"page", page.name}, {"chr_offset", offset}, {"chosen", page.is_chosen}}),
                   fmt::format("{:<16} CHR ${:05X} {}", page.name, offset,
                               page.is_chosen.value_or(false) ? "chosen" : ""));
        }
    }

    void print_bands(Raster& raster) const {
        for (const ScrollBand& band : raster.scroll_bands()) {
            const auto [first, lines, x, y] = band;
            report(Json::object({{"scanline", first}, {"lines", lines}, {"x", x}, {"y", y}}),
                   band.text());
        }
    }

    void print_sprites(const Console& then) const {
        for (int index = 0; index < 64; index++) {
            const Sprite sprite = sprite_of(then, index);
            report(Json::object({{"sprite", index},
                                 {"x", sprite.x},
                                 {"y", sprite.y},
                                 {"tile", sprite.tile},
                                 {"palette", sprite.palette},
                                 {"behind", sprite.is_behind},
                                 {"mirrored", sprite.is_mirrored},
                                 {"upside_down", sprite.is_upside_down}}),
                   fmt::format("{:>2}  {}", index, sprite.text()));
        }
    }

    void print_palettes(const Console& then) const {
        for (size_t palette = 0; palette < 8; palette++) {
            std::vector<uint8_t> colors(4);
            for (size_t i = 0; i < 4; i++) colors[i] = then.peek(Space::Palette, palette * 4 + i);
            report(Json::object({{"palette", palette}, {"colors", colors}}),
                   fmt::format("{}  {}", palette, hex_bytes(colors)));
        }
    }

    void print_channels(const Console& then) const {
        for (const Voice& channel : channels_of(then)) {
            const bool is_on = channel.is_sounding();
            report(
                Json::object({{"channel", channel.name},
                              {"sounding", is_on},
                              {"volume", channel.volume},
                              {"hertz", channel.hertz},
                              {"note", channel.note},
                              {"timbre", channel.timbre}}),
                fmt::format("{:<9} {}", channel.name,
                            is_on ? fmt::format("volume {:<2}  {}", channel.volume, channel.text())
                                  : "silent"));
        }
    }

    void print_events(Raster& raster) const {
        for (const RasterEvent& event : raster.events()) {
            const std::string_view kind = RasterEvent::kKindWords[static_cast<size_t>(event.kind)];
            report(located(event.instruction, Json::object({{"scanline", event.scanline},
                                                            {"dot", event.dot},
                                                            {"kind", kind},
                                                            {"text", event.text()}})),
                   fmt::format("{:>3},{:<3}  {:<22} {}", event.scanline, event.dot, event.text(),
                               labels().describe(event.instruction)));
        }
    }

    Viewer viewer_{};
    std::filesystem::path output_;
    std::optional<int> scanline_;
    int palette_ = Painter::kGreys;
};

}  // namespace

CommandPointer view_command() { return std::make_unique<ViewCommand>(); }

}  // namespace ringside::cli
