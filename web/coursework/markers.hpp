#pragma once

#include <string>
#include <vector>

#include "course/folder.hpp"

namespace evodoku {

/// Has Web Workers mark a folder's hand-ins, so that no student's code runs beside the page.
class Markers {
 public:
  /// Takes in the marks that have come, and sets the workers to any that are missing. Returns
  /// whether the folder has changed.
  bool follow(Folder& folder);

  static std::string failure();

 private:
  /// What the workers were given: the assignment, the seed, and each row's.
  std::vector<std::string> links_;
};

}  // namespace evodoku
