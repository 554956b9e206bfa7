// A screen-sized drawing in which each pixel is the letter of an ink, and the shapes to paint on
// it.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace painter {

inline constexpr char kClear = '.';
inline constexpr char kOutline = 'k';

struct Point {
    double x = 0;
    double y = 0;
};

struct Shape {
    std::vector<Point> extremes;  // their bounding box holds the shape
    std::function<bool(Point)> contains;
};

Shape oval(Point centre, Point radii);
Shape box(Point corner, Point size);
// Two circles and all that lies between them.
Shape limb(Point from, double from_radius, Point to, double to_radius);
Shape polygon(const std::vector<Point>& corners);

// Where a part's own coordinates lie on the canvas.
struct Placement {
    Point origin;
    double zoom = 1;
    double facing = 1;  // -1 mirrors

    Point to_canvas(Point point) const;
    Point from_canvas(Point point) const;
};

struct Brush {
    char ink = kClear;
    char shade = kClear;  // for the rim that faces away from the light
    bool outlined = false;
};

class Canvas {
public:
    static constexpr int kWidth = 256;
    static constexpr int kHeight = 240;

    void paint(const Shape& shape, const Placement& placement, const Brush& brush);
    // The pixels of a rectangle, row after row.
    std::string cut(int left, int top, int width, int height) const;

private:
    std::string pixels_ = std::string(size_t{kWidth} * kHeight, kClear);
};

bool is_clear(const std::string& pixels);

}  // namespace painter
