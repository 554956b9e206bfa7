#include "window/widgets/probe.h"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ringside/rows.h"
#include "window/widgets/imgui_versions.h"

namespace ringside::window::probe {
namespace {

struct Place {
    std::string name;
    ImRect area;
};

struct Report {
    const char* path = std::getenv("RINGSIDE_PROBE");
    std::vector<Place> places;
    std::map<std::string, std::string> facts;
};

Report& report() {
    static Report instance;
    return instance;
}

// Joins the glyphs of a draw list into runs of one colour with at most single spaces between words.
class TextReader {
public:
    TextReader() {
        for (const Glyph& glyph : loaded_glyphs()) {
            if (glyph.shape->Visible) glyphs_[{glyph.shape->U0, glyph.shape->V0}] = glyph;
        }
    }

    void read(const ImDrawList& list) {
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
            for (unsigned i = 0; i < command.ElemCount; i += 3) {
                read_quad(vertices[indices[i]], vertices[indices[i + 2]], ImRect(command.ClipRect));
            }
        }
    }

private:
    void read_quad(const ImDrawVert& first, const ImDrawVert& last, const ImRect& clip) {
        const auto found = glyphs_.find({first.uv.x, first.uv.y});
        if (found == glyphs_.end()) return;
        const auto& [shape, font_size, space_width] = found->second;
        if (last.uv.x != shape->U1 || last.uv.y != shape->V1) return;
        if (!clip.Contains(ImRect(first.pos, last.pos).GetCenter())) return;

        const float scale = (last.pos.x - first.pos.x) / (shape->X1 - shape->X0);
        const ImVec2 pen(first.pos.x - shape->X0 * scale, first.pos.y - shape->Y0 * scale);
        const ImRect cell(pen.x, pen.y, pen.x + shape->AdvanceX * scale, pen.y + font_size * scale);
        Place& run = run_for(cell, first.col, space_width * scale);
        std::array<char, 5> letter{};
        ImTextCharToUtf8(letter.data(), shape->Codepoint);
        run.name += letter.data();
        run.area.Max = cell.Max;
    }

    Place& run_for(const ImRect& cell, ImU32 ink, float space_width) {
        const auto is_near = [](float a, float b) { return std::abs(a - b) < 0.25F; };
        std::vector<Place>& places = report().places;
        if (std::exchange(ink_, ink) == ink && is_near(places.back().area.Min.y, cell.Min.y)) {
            const float gap = cell.Min.x - places.back().area.Max.x;
            if (is_near(gap, space_width)) places.back().name += ' ';
            if (is_near(gap, space_width) || is_near(gap, 0)) return places.back();
        }
        return places.emplace_back(Place{"", cell});
    }

    std::map<std::pair<float, float>, Glyph> glyphs_;  // by their corner in the font texture
    ImU32 ink_ = 0;
};

}  // namespace

bool is_on() { return report().path != nullptr; }

void mark(std::string_view name, ImVec2 min, ImVec2 max) {
    if (!is_on()) return;
    ImRect area(min, max);
    area.ClipWith(ImGui::GetCurrentWindowRead()->ClipRect);
    if (!area.IsInverted()) report().places.push_back({std::string(name), area});
}

void mark(std::string_view name) { mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax()); }

void fact(std::string_view name, std::string_view value) {
    if (is_on()) report().facts[std::string(name)] = value;
}

void publish() {
    if (!is_on()) return;
    TextReader reader;
    const ImDrawData& drawn = *ImGui::GetDrawData();
    for (int i = 0; i < drawn.CmdListsCount; ++i) reader.read(*drawn.CmdLists[i]);

    Datum::Record facts;
    for (const auto& [name, value] : std::exchange(report().facts, {}))
        facts.emplace_back(name, value);
    Datum::List places;
    for (const auto& [name, area] : std::exchange(report().places, {})) {
        places.emplace_back(Datum::List{name, int(area.Min.x), int(area.Min.y),
                                        int(area.GetWidth()), int(area.GetHeight())});
    }
    // Renamed into place, so that a reader never sees half of it.
    const std::string draft = fmt::format("{}.new", report().path);
    std::ofstream(draft) << Datum(Datum::Record{{"facts", facts}, {"places", places}}).json();
    std::filesystem::rename(draft, report().path);
}

}  // namespace ringside::window::probe
