#include "canvas.h"

#include <algorithm>
#include <cmath>

namespace painter {

Shape oval(Point centre, Point radii) {
    return {{{centre.x - radii.x, centre.y - radii.y}, {centre.x + radii.x, centre.y + radii.y}},
            [=](Point p) {
                return std::hypot((p.x - centre.x) / radii.x, (p.y - centre.y) / radii.y) <= 1;
            }};
}

Shape box(Point corner, Point size) {
    const Point far{corner.x + size.x, corner.y + size.y};
    return {{corner, far}, [=](Point p) {
                return p.x >= corner.x && p.x < far.x && p.y >= corner.y && p.y < far.y;
            }};
}

Shape limb(Point from, double from_radius, Point to, double to_radius) {
    const double reach = std::max(from_radius, to_radius);
    const Point axis{to.x - from.x, to.y - from.y};
    const double length_squared = std::max(axis.x * axis.x + axis.y * axis.y, 1.0);
    return {{{std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach},
             {std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach}},
            [=](Point p) {
                const Point offset{p.x - from.x, p.y - from.y};
                const double along =
                    std::clamp((offset.x * axis.x + offset.y * axis.y) / length_squared, 0.0, 1.0);
                return std::hypot(offset.x - along * axis.x, offset.y - along * axis.y) <=
                       std::lerp(from_radius, to_radius, along);
            }};
}

Shape polygon(const std::vector<Point>& corners) {
    return {corners, [=](Point p) {
                bool inside = false;
                Point a = corners.back();
                for (const Point b : corners) {
                    if ((a.y > p.y) != (b.y > p.y) &&
                        p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
                        inside = !inside;
                    }
                    a = b;
                }
                return inside;
            }};
}

Point Placement::to_canvas(Point point) const {
    return {origin.x + point.x * zoom * facing, origin.y + point.y * zoom};
}

Point Placement::from_canvas(Point point) const {
    return {(point.x - origin.x) / zoom * facing, (point.y - origin.y) / zoom};
}

void Canvas::paint(const Shape& shape, const Placement& placement, const Brush& brush) {
    int left = kWidth;
    int right = 0;
    int top = kHeight;
    int bottom = 0;
    for (const Point extreme : shape.extremes) {
        const Point p = placement.to_canvas(extreme);
        left = std::min(left, static_cast<int>(p.x) - 1);
        right = std::max(right, static_cast<int>(p.x) + 2);
        top = std::min(top, static_cast<int>(p.y) - 1);
        bottom = std::max(bottom, static_cast<int>(p.y) + 2);
    }
    const auto inside = [&](int x, int y) {
        return shape.contains(placement.from_canvas({x + 0.5, y + 0.5}));
    };
    for (int y = std::max(top, 0); y < std::min(bottom, kHeight); ++y) {
        for (int x = std::max(left, 0); x < std::min(right, kWidth); ++x) {
            char& pixel = pixels_[y * kWidth + x];
            if (inside(x, y)) {
                pixel = inside(x + 2, y + 2) ? brush.ink : brush.shade;
            } else if (brush.outlined && (inside(x - 1, y) || inside(x + 1, y) ||
                                          inside(x, y - 1) || inside(x, y + 1))) {
                pixel = kOutline;
            }
        }
    }
}

std::string Canvas::cut(int left, int top, int width, int height) const {
    std::string pixels;
    for (int y = top; y < top + height; ++y) pixels.append(pixels_, y * kWidth + left, width);
    return pixels;
}

bool is_clear(const std::string& pixels) {
    return pixels.find_first_not_of(kClear) == std::string::npos;
}

}  // namespace painter
