#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/decode.hpp"
#include "formats/imported.hpp"

namespace evodoku {

/// Gathers the lines of a format that states its rules over several, such as a saved game.
class Passage {
 public:
  /// Returns whether it keeps the line, of which `folded` is the ASCII form.
  bool add(const SourceLine& line, std::string_view folded);
  bool is_open() const { return !lines_.empty(); }

  /// Nothing if the lines turn out to be something else.
  std::optional<Result<Imported>> read() const;
  std::vector<SourceLine> lines() const { return originals_.all(); }

 private:
  std::size_t format_ = 0;
  TextLines lines_;
  HeldLines originals_;
  std::size_t bytes_ = 0;
};

}  // namespace evodoku
