#include "studio.h"

#include <fmt/format.h>

#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace painter {
namespace {

using Variables = std::map<std::string, std::string>;

template <typename Value>
const Value& look_up(const std::map<std::string, Value>& names, const std::string& name) {
    const auto found = names.find(name);
    if (found == names.end()) throw std::runtime_error("nothing is called " + name);
    return found->second;
}

// Replaces each {name}.
std::string expand(std::string word, const Variables& variables) {
    for (size_t open = 0; (open = word.find('{')) != std::string::npos;) {
        const size_t length = word.find('}', open) - open;
        word.replace(open, length + 1, look_up(variables, word.substr(open + 1, length - 1)));
    }
    return word;
}

void assign(const std::vector<std::string>& words, Variables& variables) {
    for (const std::string& word : words) {
        const size_t equals = word.find('=');
        if (equals != std::string::npos)
            variables[word.substr(0, equals)] = word.substr(equals + 1);
    }
}

// "X,Y", or several of them joined by "+".
Point point(const std::string& text) {
    Point sum;
    std::istringstream terms(text);
    for (std::string term; std::getline(terms, term, '+');) {
        const size_t comma = term.find(',');
        if (comma == std::string::npos) throw std::runtime_error(text + " is not X,Y");
        sum.x += std::stod(term);
        sum.y += std::stod(term.substr(comma + 1));
    }
    return sum;
}

Shape shape(const std::vector<std::string>& words) {
    const std::string& kind = words.at(0);
    if (kind == "oval") return oval(point(words.at(2)), point(words.at(3)));
    if (kind == "box") return box(point(words.at(2)), point(words.at(3)));
    if (kind == "line") return limb(point(words.at(2)), 0.7, point(words.at(3)), 0.7);
    if (kind == "limb") {
        return limb(point(words.at(2)), std::stod(words.at(3)), point(words.at(4)),
                    std::stod(words.at(5)));
    }
    if (kind != "poly") throw std::runtime_error("unknown command " + kind);
    std::vector<Point> corners{point(words.at(2))};
    for (size_t i = 3; i < words.size(); ++i) corners.push_back(point(words[i]));
    return polygon(corners);
}

}  // namespace

void Studio::read(const std::filesystem::path& file) {
    std::ifstream stream(file);
    if (!stream) throw std::runtime_error("cannot open " + file.string());
    std::vector<Line>* open_part = nullptr;
    int number = 0;
    for (std::string text; std::getline(stream, text);) {
        std::istringstream words(text.substr(0, text.find('#')));
        const Line line{fmt::format("{}:{}", file.string(), ++number),
                        {std::istream_iterator<std::string>(words), {}}};
        if (line.words.empty()) continue;
        if (line.words[0] == "part" && line.words.size() == 2) {
            open_part = &(parts_[line.words[1]] = {});
        } else if (open_part != nullptr && text.starts_with(' ')) {
            open_part->push_back(line);
        } else {
            open_part = nullptr;
            run(line, outermost_);
        }
    }
}

void Studio::run(const Line& line, Context& context) {
    try {
        Words words;
        for (const std::string& word : line.words) words.push_back(expand(word, context.variables));
        obey(words, context);
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: {}", line.where, error.what()));
    }
}

void Studio::obey(const Words& words, Context& context) {
    const std::string& command = words[0];
    if (command == "ink") {
        const char letter = letters_[words.at(1)] = words.at(2)[0];
        graphics_.add_ink(letter, {std::stoi(words.at(3), nullptr, 16),
                                   words.size() > 4 ? letter_of(words[4]) : kClear});
    } else if (command == "palettes") {
        const std::string& name = words.at(1);
        graphics_.use_palettes(name, {words.begin() + 2, words.end()});
    } else if (command == "set") {
        assign(words, context.variables);
    } else if (command == "pen") {
        context.pen = point(words.at(1));
    } else if (command == "|") {
        draw_pixels(fmt::format("{}", fmt::join(words.begin() + 1, words.end(), "")), context);
    } else if (command == "use" || command == "flip" || command == "both" || command == "repeat") {
        draw_part(words, context);
    } else if (command == "tiles" || command == "player" || command == "screen" ||
               command == "sprite") {
        export_drawing(words, context);
    } else if (command == "flat") {
        draw_shape({words.begin() + 1, words.end()}, context, false);
    } else {
        draw_shape(words, context, command != "line");
    }
}

void Studio::draw_part(const Words& words, Context context) {
    const std::string& command = words[0];
    const std::vector<Line>& lines = look_up(parts_, words.at(1));
    context.variables["zoom"] = "1";
    assign(words, context.variables);
    const int copies = command == "repeat" ? std::stoi(words.at(3)) : command == "both" ? 2 : 1;
    const Point step = command == "repeat" ? point(words.at(4)) : Point{};
    Point at = point(words.at(2));
    for (int copy = 0; copy < copies; ++copy) {
        const bool mirrored = command == "flip" || (command == "both" && copy == 1);
        const Placement& outer = context.placement;
        Context inner{{outer.to_canvas(at), outer.zoom * std::stod(context.variables["zoom"]),
                       mirrored ? -outer.facing : outer.facing},
                      context.variables,
                      {}};
        for (const Line& line : lines) run(line, inner);
        at = {at.x + step.x, at.y + step.y};
    }
}

void Studio::draw_shape(const Words& words, const Context& context, bool outlined) {
    const std::string& inks = words.at(1);
    const size_t slash = inks.find('/');
    const char ink = letter_of(inks.substr(0, slash));
    const char shade = slash == std::string::npos ? ink : letter_of(inks.substr(slash + 1));
    canvas_.paint(shape(words), context.placement, {ink, shade, outlined});
}

void Studio::draw_pixels(const std::string& row, Context& context) {
    Point at = context.pen;
    for (const char ink : row) {
        if (ink != kClear) canvas_.paint(box(at, {1, 1}), context.placement, {ink, ink, false});
        ++at.x;
    }
    ++context.pen.y;
}

void Studio::export_drawing(const Words& words, const Context& context) {
    const std::string& kind = words[0];
    const std::string& name = words.at(1);
    Context fresh{{kind == "sprite" ? Graphics::kSpriteOrigin : Point{}}, context.variables, {}};
    assign(words, fresh.variables);
    canvas_ = {};
    draw_part({"use", words.at(2), "0,0"}, fresh);
    if (kind == "tiles") graphics_.add_tiles(name, canvas_, point(words.at(3)));
    if (kind == "player") graphics_.add_player_pose(name, canvas_);
    if (kind == "screen") graphics_.add_screen(name, canvas_);
    if (kind == "sprite") graphics_.add_sprite(name, canvas_);
}

char Studio::letter_of(const std::string& ink) const { return look_up(letters_, ink); }

}  // namespace painter
