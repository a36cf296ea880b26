#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Copies or downloads the puzzle or its solution, and opens the puzzle on other sites.
class ExportPanel {
 public:
  void draw(App& app, ui::Column& column);

 private:
  int content_ = 0;
  int format_ = 0;
  bool copied_ = false;
};

}  // namespace evodoku
