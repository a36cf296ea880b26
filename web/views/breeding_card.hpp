#pragma once

#include <optional>

#include "app/app.hpp"
#include "setter/maker.hpp"

namespace evodoku {

/// Above a puzzle that is being bred: how that stands, and what to do with it.
class BreedingCard {
 public:
  void draw(App& app, ui::Column& column);

 private:
  void follow(App& app);
  void bred_buttons(App& app, ui::Column& column);
  void stalled_buttons(App& app, ui::Column& column);

  /// What the others are of.
  std::optional<AnyProblem> problem_;
  std::optional<Generated> bred_;
  std::uint64_t digest_ = 0;
  std::optional<setter::Nearest> nearest_;
};

}  // namespace evodoku
