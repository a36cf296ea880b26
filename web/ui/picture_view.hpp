#pragma once

#include <functional>
#include <optional>

#include "problem/picture.hpp"
#include "ui/ui.hpp"

namespace evodoku::ui {

/// `colour_of` may give a shape another colour than its own.
void paint_picture(
    Ui& ui, const Rect& frame, const Picture& picture,
    const std::function<std::optional<Colour>(const Picture::Shape&)>& colour_of = {});

/// The gene of the shape that is nearest to a point, if any has one.
std::optional<int> gene_near(const Picture& picture, const Rect& frame, Point point);

}  // namespace evodoku::ui
