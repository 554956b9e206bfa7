// Reads .art files and draws them. docs/demo.md describes the language.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "canvas.h"
#include "graphics.h"

namespace painter {

class Studio {
public:
    // Throws std::runtime_error, naming the file and line.
    void read(const std::filesystem::path& file);
    const Graphics& graphics() const { return graphics_; }

private:
    using Words = std::vector<std::string>;

    struct Line {
        std::string where;
        Words words;
    };

    // What a part inherits from the line that uses it.
    struct Context {
        Placement placement;
        std::map<std::string, std::string> variables;
        Point pen;
    };

    void run(const Line& line, Context& context);
    void obey(const Words& words, Context& context);
    void draw_part(const Words& words, Context context);
    void draw_shape(const Words& words, const Context& context, bool outlined);
    void draw_pixels(const std::string& row, Context& context);
    void export_drawing(const Words& words, const Context& context);
    char letter_of(const std::string& ink) const;

    Context outermost_;
    std::map<std::string, std::vector<Line>> parts_;
    std::map<std::string, char> letters_;
    Canvas canvas_;
    Graphics graphics_;
};

}  // namespace painter
