#pragma once

#include <optional>
#include <string>
#include <vector>

#include "portraits/portrayer.hpp"

// Pieces that several inspectors draw.

namespace evodoku {

/// The same two colours stand for A and B everywhere.
inline Colour side_colour(const Theme& theme, int side) { return theme.series[2 - side]; }

struct Captioned {
  std::string caption;
  Portrait portrait;
  std::optional<Colour> colour;
  /// If it is another run's.
  const Run* run = nullptr;
};

/// Side by side, or two to a row where they would be too small. Returns the gene that was tapped.
std::optional<int> portrait_row(ui::Ui& ui, ui::Column& column, const Run& run,
                                const std::vector<Captioned>& all);

/// "grid", "tour".
inline std::string individual_noun(const Run& run) {
  return std::string(run.problem().nouns().individual);
}

struct Bar {
  std::string label;
  float value = 0;
  bool marked = false;
};

/// Labels are thinned out where they would collide.
void bar_chart(ui::Ui& ui, const ui::Rect& rect, const std::string& name,
               const std::string& summary, const std::vector<Bar>& bars);

}  // namespace evodoku
