#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/coursework.hpp"

namespace evodoku {

/// One of assets/assignments.txt, which explains its own form.
struct ReadyMade {
  std::string name;
  std::string summary{};
  /// Of a link.
  std::string keys{};
  std::string task{};
  std::string problem{};
  std::string data{};
  std::string starter{};

  std::string title() const;
  std::string link() const;
};

std::vector<ReadyMade> read_ready_made(std::string_view text);

}  // namespace evodoku
