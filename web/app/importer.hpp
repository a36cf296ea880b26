#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/collection.hpp"
#include "ui/bitmap.hpp"
#include "ui/rect.hpp"

namespace evodoku {

/// The last picture. It lives in memory alone.
struct Photo {
  /// While a worker is at it.
  bool reading = false;
  std::string name;
  std::shared_ptr<ui::Bitmap> whole;
  /// Clockwise, as shares of its width and height.
  std::array<ui::Point, 4> corners = {};
  struct Puzzle {
    std::array<ui::Point, 4> corners;
    /// Opens it in the editor.
    std::function<void()> review;
  };
  /// Row by row.
  std::vector<Puzzle> puzzles;
  /// Why the last try gave no puzzle.
  std::string failure;
};

/// A file or pasted text on its way in, a slice at a time so that no frame waits for it.
/// Nothing else changes until it has been read whole and without error.
struct Importer {
  /// What stands in the Puzzle dialog's text box.
  std::string typed;
  /// Whether that is what is being read.
  bool reading_typed = false;
  ReadOptions options;

  std::optional<Collection> incoming;
  /// All of its bytes instead, if it may be an instance of this kind of problem.
  const ProblemKind* instance_kind = nullptr;
  std::string instance;
  std::string incoming_name;
  std::uint64_t size = 0;
  std::uint64_t received = 0;

  /// The last file with several puzzles.
  std::shared_ptr<const Collection> collection;
  std::string collection_name;

  Photo photo;
};

}  // namespace evodoku
