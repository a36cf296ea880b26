#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "app/shelf.hpp"

namespace evodoku {

/// The saved games and drafts.
class ContinueTab {
 public:
  ContinueTab();

  void draw(App& app, ui::Column& column);
  /// Only the latest draft or unfinished game that is not on screen.
  void draw_latest(App& app, ui::Column& column) const;

 private:
  std::vector<Shelved> all_;
  /// They can be brought back while the dialog is open.
  std::set<std::string> removed_;
  std::size_t shown_ = 20;
};

}  // namespace evodoku
