#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "dialogs/shape_editor.hpp"
#include "setter/maker.hpp"

namespace evodoku {

/// Where a puzzle is made. A plain one of a grade is generated here, a little in each frame. One
/// with a shape, a number of givens or a technique goes to Evolve to be bred.
class MakeTab {
 public:
  void draw(App& app, ui::Column& column);

 private:
  void begin(App& app);
  void kind_and_size(App& app, ui::Column& column);
  void difficulty(App& app, ui::Column& column);
  void order_fields(App& app, ui::Column& column);
  /// Returns whether it cannot be made.
  bool refusal(App& app, ui::Column& column);
  void generate(App& app, ui::Column& column);

  bool can_breed() const;
  bool breeds() const;
  /// With the usual number of givens where it has no shape and no number.
  setter::Order whole_order() const;

  bool begun_ = false;
  Recipe recipe_;
  /// As the browser keeps it for this size.
  setter::Order order_;
  std::string stored_;
  bool order_shown_ = false;
  ShapeEditor editor_;
  std::optional<setter::Nearest> nearest_;
  std::vector<int> added_;
  std::optional<Generator> generator_;
};

}  // namespace evodoku
