#pragma once

#include <optional>

#include "app/app.hpp"
#include "exact/generator.hpp"

namespace evodoku {

/// Makes a new puzzle, a little in each frame that it is drawn in.
class GeneratorTab {
 public:
  void draw(App& app, ui::Column& column);

 private:
  void work(App& app);

  Recipe recipe_;
  std::optional<Generator> generator_;
};

}  // namespace evodoku
