// The graphics layout's viewers, as rows and as pictures.
#include <fmt/core.h>

#include "formats/capture.h"
#include "machine/channels.h"
#include "machine/cpu_instruction.h"
#include "machine/graphics.h"
#include "machine/raster.h"
#include "platform/file.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

void list_pages(const Console& then, Reply& reply) {
    const auto offset = [&](const machine::TilePage& page) {
        return then.resolve(page.start).address;
    };
    const auto table =
        reply.table(formats::Columns<machine::TilePage>()
                        .add("page", &machine::TilePage::name)
                        .add("chr_offset", offset)
                        .add("chosen", &machine::TilePage::is_chosen),
                    [&](const machine::TilePage& page) {
                        return fmt::format("{:<16} CHR ${:05X}{}", page.name, offset(page),
                                           page.is_chosen.value_or(false) ? " chosen" : "");
                    });
    table.add_all(machine::pattern_pages(then));
}

void list_bands(machine::Raster& raster, Reply& reply) {
    const auto table = reply.table(formats::Columns<machine::ScrollBand>()
                                       .add("scanline", &machine::ScrollBand::first_line)
                                       .add("lines", &machine::ScrollBand::lines)
                                       .add("x", &machine::ScrollBand::x)
                                       .add("y", &machine::ScrollBand::y),
                                   &machine::ScrollBand::text);
    table.add_all(raster.scroll_bands());
}

void list_sprites(const Console& then, Reply& reply) {
    struct Numbered : machine::Sprite {
        int index;
    };
    const auto table = reply.table(
        formats::Columns<Numbered>()
            .add("sprite", &Numbered::index)
            .add("x", &machine::Sprite::x)
            .add("y", &machine::Sprite::y)
            .add("tile", &machine::Sprite::tile)
            .add("palette", &machine::Sprite::palette)
            .add("behind", &machine::Sprite::is_behind)
            .add("mirrored", &machine::Sprite::is_mirrored)
            .add("upside_down", &machine::Sprite::is_upside_down),
        [](const Numbered& it) { return fmt::format("{:>2}  {}", it.index, it.text()); });
    for (int index = 0; index < 64; index++) table.add({machine::sprite_of(then, index), index});
}

void list_palettes(const Console& then, Reply& reply) {
    const auto colors = [&](size_t palette) {
        std::vector<uint8_t> four(4);
        for (size_t i = 0; i < 4; i++) four[i] = then.peek(Space::Palette, palette * 4 + i);
        return four;
    };
    const auto table = reply.table(
        formats::Columns<size_t>().add("palette", std::identity()).add("colors", colors),
        [&](size_t palette) {
            return fmt::format("{}  {}", palette, machine::hex_bytes(colors(palette)));
        });
    for (size_t palette = 0; palette < 8; palette++) table.add(palette);
}

void list_channels(const Console& then, Reply& reply) {
    const std::vector<machine::Voice> channels = machine::channels_of(then);
    size_t width = 9;
    for (const machine::Voice& channel : channels) width = std::max(width, channel.name.size());
    const auto table =
        reply.table(formats::Columns<machine::Voice>()
                        .add("channel", &machine::Voice::name)
                        .add("sounding", &machine::Voice::is_sounding)
                        .add("volume", &machine::Voice::volume)
                        .add("hertz", &machine::Voice::hertz)
                        .add("note", &machine::Voice::note)
                        .add("timbre", &machine::Voice::timbre),
                    [width](const machine::Voice& it) {
                        if (!it.is_sounding()) return fmt::format("{:<{}} silent", it.name, width);
                        return unpadded(fmt::format("{:<{}} volume {:<2}  {}", it.name, width,
                                                    it.volume, it.text()));
                    });
    table.add_all(channels);
}

void list_events(const Run& run, machine::Raster& raster, Reply& reply) {
    const auto kind = [](const machine::RasterEvent& it) {
        return machine::RasterEvent::kKindWords[static_cast<size_t>(it.kind)];
    };
    const auto table =
        reply.table(formats::Columns<machine::RasterEvent>()
                        .add("scanline", &machine::RasterEvent::scanline)
                        .add("dot", &machine::RasterEvent::dot)
                        .add("kind", kind)
                        .add("text", &machine::RasterEvent::text)
                        .include(run.location_columns(), &machine::RasterEvent::instruction),
                    [&](const machine::RasterEvent& it) {
                        return fmt::format("{:>3},{:<3}  {:<22} {}", it.scanline, it.dot, it.text(),
                                           run.labels().describe(it.instruction));
                    });
    table.add_all(raster.events());
}

class ViewQuery : public MachineQuery {
    enum class Viewer : uint8_t { Patterns, Nametables, Sprites, Palettes, Sound, Events };

    void declare_own(Parameters& parameters) override {
        using enum Viewer;
        parameters
            .choice("VIEWER", viewer_,
                    {{"patterns", Patterns},
                     {"nametables", Nametables},
                     {"sprites", Sprites},
                     {"palettes", Palettes},
                     {"sound", Sound},
                     {"events", Events}},
                    "What to show")
            .required();
        parameters.output("-o,--output", output_,
                          "Write the picture as PNG; not for sound or events");
        parameters.add("--scanline", scanline_, "As it was when this scanline last began", 0, 239);
        parameters.add("--palette", palette_, "Colour the patterns with palette 0-7, not greys", 0,
                       7);
    }

    void explain(Run& run, Reply& reply) override {
        if (!output_.empty() && viewer_ >= Viewer::Sound) {
            throw Error("sound and events have no picture; leave out --output");
        }
        run.finish();
        machine::Raster raster(run.session());
        const Console then = raster.console_at(scanline_);
        const machine::Painter painter(then, default_palette());
        switch (viewer_) {
            case Viewer::Patterns:
                list_pages(then, reply);
                return write(painter.pages(machine::pattern_pages(then), palette_));
            case Viewer::Nametables: list_bands(raster, reply); return write(painter.nametables());
            case Viewer::Sprites: list_sprites(then, reply); return write(painter.sprites());
            case Viewer::Palettes: list_palettes(then, reply); return write(painter.palettes());
            case Viewer::Sound: return list_channels(then, reply);
            case Viewer::Events: return list_events(run, raster, reply);
        }
    }

    void write(const machine::Bitmap& image) const {
        if (output_.empty()) return;
        platform::write_file(output_, formats::encode_png(image.pixels, image.width, image.height));
    }

    Viewer viewer_{};
    std::filesystem::path output_;
    std::optional<int> scanline_;
    int palette_ = machine::Painter::kGreys;
};

}  // namespace

QueryPointer view_query() { return std::make_unique<ViewQuery>(); }

}  // namespace ringside::queries
