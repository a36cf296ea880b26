#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "app/app.hpp"
#include "setter/order.hpp"
#include "ui/grid_view.hpp"

namespace evodoku {

/// Draws the cells of an order's pattern, and fixes its givens.
class ShapeEditor {
 public:
  /// `added` are cells to ring. Returns whether the order changed.
  bool draw(App& app, ui::Column& column, setter::Order& order, const std::vector<int>& added);

  /// Lets Undo go back from `now` to another drawing.
  void remember(const setter::Order& other, const setter::Order& now) {
    if (other.givens() > other.extra &&
        (other.pattern != now.pattern || other.fixed != now.fixed) &&
        std::ranges::count(earlier_, other) == 0)
      earlier_.push_back(other);
  }

 private:
  void tools(App& app, ui::Column& column, setter::Order& order);
  void grid(App& app, ui::Column& column, setter::Order& order, const std::vector<int>& added);
  void follow(setter::Order& order, const std::optional<ui::GridStroke>& stroke);
  void paint(setter::Order& order, int cell, bool drawn) const;
  static void fix(setter::Order& order, int cell, Digit digit);

  int symmetry_ = 0;
  /// The digit that a tap fixes, or kBlank to draw.
  Digit pen_ = kBlank;
  std::optional<int> cursor_;
  /// While a stroke lasts: whether it draws or rubs out, and how far it has come.
  std::optional<bool> stroke_draws_;
  int reached_ = 0;
  /// For Undo, the latest last. A stroke is one step.
  std::vector<setter::Order> earlier_;
};

}  // namespace evodoku
