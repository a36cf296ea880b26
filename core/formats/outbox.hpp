#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "formats/reading.hpp"
#include "formats/variants.hpp"

namespace evodoku {

/// The reader's last step. It gives each puzzle what the text around it says of its rules, and so
/// holds the latest one back, since a footer or a map of regions may still follow.
class Outbox {
 public:
  /// A puzzle, or a whole grid that failed to be one, with what its own lines say. If its format
  /// has `stated` the rules, words around it can only raise a doubt.
  void add_grid(Reading reading, std::optional<Variant> own, bool stated = false);
  /// Any other entry.
  void add(Reading reading);

  /// A line of words outside any grid, and what it says.
  void note_text(const std::optional<Variant>& variant, std::uint64_t line);
  void note_gap();
  /// What belongs to the grid before it or, if there is none, to those that follow.
  void note_afterword(const Variant& variant, std::uint64_t line);

  /// Gives this sheet's rules to the latest grid, if that is plain and of its size.
  bool add_rules(const Sheet& rules);
  /// Someone's work on the latest grid. The first to come counts, and a solution is no progress.
  void note_progress(const Grid& grid, const PencilMarks& marks = {});
  /// Takes back the latest grid, if it is still held and has no blank.
  void drop_full_grid();
  /// Stops holding the latest grid back.
  void release();
  void finish();
  std::optional<Reading> take();

 private:
  void settle_footer();
  void let_go();

  std::deque<Reading> ready_;
  /// Whether the last of them is a grid that is held back.
  bool holding_ = false;
  /// What the text has said of that grid so far.
  std::optional<Variant> signs_;
  bool stated_ = false;
  bool gap_since_grid_ = true;
  /// From the text above the grids to come. It is waiting until one has had it.
  std::optional<Variant> heading_;
  std::uint64_t heading_line_ = 0;
  bool waiting_ = false;
  /// Whether it stands directly under a grid.
  bool may_be_footer_ = false;
};

}  // namespace evodoku
