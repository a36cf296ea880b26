#include "vision/locate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "sudoku/geometry.hpp"
#include "vision/survey.hpp"

namespace evodoku::vision {
namespace {

constexpr std::array kPictureSizes = {16, 12, 9, 6, 4};

/// A square of a survey's cells, and how well it does as the whole grid.
class Window {
 public:
  Window(const Survey& survey, int left, int top, int size)
      : survey_(&survey), left_(left), top_(top), size_(size) {}

  int size() const { return size_; }
  Point origin() const { return survey_->origin() + place_of(left_, top_) - place_of(0, 0); }

  float fit() const {
    float sum = 0;
    for (int strip = 0; strip < size_; ++strip) sum += rungs(true, strip) + rungs(false, strip);
    return sum / static_cast<float>(2 * size_);
  }
  /// How surely the lines go on beyond it, across or down.
  float overrun(bool upright) const { return std::max(rungs(upright, -1), rungs(upright, size_)); }
  /// Whether each outer row and column is there. A border is not needed.
  bool is_whole() const {
    const auto there = [&](bool upright) {
      return std::min(rungs(upright, 0) + line(!upright, 0, &Side::evidence) / 2,
                      rungs(upright, size_ - 1) + line(!upright, size_, &Side::evidence) / 2) >
             0.45F;
    };
    return there(true) && there(false);
  }
  /// How much heavier every so many lines are than the rest, from -1 to 1.
  float boxes(bool upright, int every) const {
    std::array<std::vector<float>, 2> weights;
    for (int i = 1; i < size_; ++i)
      weights[i % every == 0 ? 1 : 0].push_back(line(upright, i, &Side::weight));
    const float heavy = std::ranges::min(weights[1]);
    const float light = std::ranges::max(weights[0]);
    return (heavy - light) / (heavy + light + 1);
  }
  /// For the likeliest shape of box.
  float boxes() const {
    const auto [rows, columns] = *default_shape(size_);
    return std::max(boxes(true, columns) + boxes(false, rows),
                    boxes(true, rows) + boxes(false, columns)) /
           2;
  }

  bool holds(const Anchor& cell) const {
    const auto [x, y] = cell.place - origin();
    return std::min(x, y) > 0 && std::max(x, y) < static_cast<float>(size_);
  }

  /// The share of its cells that showed as tiles. Text passes for lines, but not for tiles.
  float tiled(const Lattice& seen) const {
    const auto held = std::ranges::count_if(seen, [&](const Anchor& cell) { return holds(cell); });
    return static_cast<float>(held) / static_cast<float>(size_ * size_);
  }

  float score(const Lattice& seen) const {
    float score = fit() + 0.4F * tiled(seen);
    for (const bool upright : {true, false}) {
      score += 0.02F * (line(upright, 0, &Side::evidence) + line(upright, size_, &Side::evidence)) -
               0.1F * overrun(upright);
    }
    return score + 0.16F * boxes();
  }

 private:
  Side side(bool upright, int line, int along) const {
    return survey_->side(upright, line + (upright ? left_ : top_),
                         along + (upright ? top_ : left_));
  }
  /// The inner lines that cross one row, if upright, or one column.
  float rungs(bool upright, int strip) const {
    float sum = 0;
    for (int i = 1; i < size_; ++i) sum += side(upright, i, strip).evidence;
    return sum / static_cast<float>(size_ - 1);
  }
  float line(bool upright, int index, float Side::* measure) const {
    float sum = 0;
    for (int i = 0; i < size_; ++i) sum += side(upright, index, i).*measure;
    return sum / static_cast<float>(size_);
  }

  const Survey* survey_;
  int left_;
  int top_;
  int size_;
};

std::optional<Window> best_window(const Survey& survey, const Lattice& seen, int size) {
  std::optional<Window> best;
  float best_score = 0;
  for (int top = 0; top + size <= survey.mesh().rows(); ++top) {
    for (int left = 0; left + size <= survey.mesh().columns(); ++left) {
      const Window window(survey, left, top, size);
      // A 9x9 and the text round it can pass for a larger grid, but for the boxes.
      const bool fits = size > 9 ? window.fit() > 0.85F && window.boxes() > 0 : window.fit() > 0.7F;
      const float score = fits && window.is_whole() ? window.score(seen) : 0;
      if (score <= best_score) continue;
      best = window;
      best_score = score;
    }
  }
  return best;
}

/// Placed by its own cells alone, where it has enough.
Located located_in(const Survey& survey, const Window& window, const Lattice& fallback) {
  Lattice cells = survey.closed_cells();
  const auto size = static_cast<float>(window.size());
  std::erase_if(cells, [&](const Anchor& cell) { return !window.holds(cell); });
  const bool enough = static_cast<float>(cells.size()) >= size * size / 4;
  return {Mesh(enough ? cells : fallback, window.origin(), window.size(), window.size()),
          window.fit()};
}

/// The rows and columns of a survey that are mostly closed cells, if they make a fair block.
std::optional<Extent> extent_of(const Survey& survey, const Image& picture) {
  const Mesh& mesh = survey.mesh();
  const Lattice cells = survey.closed_cells();
  Extent extent;
  for (float Point::* const axis : {&Point::x, &Point::y}) {
    std::vector<int> counts(std::max(mesh.columns(), mesh.rows()));
    const auto index_of = [&](const Anchor& cell) {
      return static_cast<int>((cell.place - survey.origin()).*axis);
    };
    for (const Anchor& cell : cells) ++counts[index_of(cell)];
    const int most = std::ranges::max(counts);
    (axis == &Point::x ? extent.columns : extent.rows) = static_cast<int>(
        std::ranges::count_if(counts, [&](int count) { return 2 * count > most; }));
    for (const float way : {-1.4F, 1.4F}) {
      Point step;
      step.*axis = way;
      const auto at_edge = std::ranges::count_if(cells, [&](const Anchor& cell) {
        return !picture.contains(mesh.at(cell.place - survey.origin() + step));
      });
      extent.cut_off |= 2 * at_edge > most;
    }
  }
  const bool fair = std::min(extent.columns, extent.rows) >= 5 &&
                    4 * std::ssize(cells) > 3 * extent.columns * extent.rows;
  extent.cut_off &= extent.columns != extent.rows;
  return fair ? std::optional(extent) : std::nullopt;
}

class Search {
 public:
  explicit Search(const Pyramid& picture) : picture_(picture) {}

  void look_in(const Pyramid::Level& level) {
    const ThinMarks marks(level.image);
    for (const Lines lines : {Lines::dark, Lines::light, Lines::either}) {
      for (const Marks which : {Marks::faint, Marks::bold, Marks::bridged}) {
        if (is_content()) return;
        std::vector<Lattice> lattices = find_lattices(marks.tiles(lines, which));
        for (int left = 4; Lattice & lattice : lattices) {
          for (Anchor& anchor : lattice) anchor.pixel = anchor.pixel * (1 / level.scale);
          // On a page of puzzles, each is worth following.
          if (left <= 0 && lattice.size() < kManyTiles) break;
          if (is_known(lattice)) continue;
          follow_as_cells_or_boxes(std::move(lattice), lines);
          --left;
        }
      }
    }
  }

  /// Whether it has a grid so large and clear that no other can be the one meant.
  bool is_content() const {
    const Image& whole = picture_.levels()[0].image;
    const auto side = static_cast<float>(std::min(whole.width, whole.height));
    return std::ranges::any_of(sighting.grids, [&](const Located& grid) {
      return grid.mesh.columns() >= 9 && !grid.may_be_part && grid.fit > kClearFit &&
             grid.mesh.area() > 0.35F * side * side;
    });
  }

  Sighting sighting;

 private:
  static constexpr std::size_t kManyTiles = 30;

  bool is_known(const Lattice& lattice) const {
    return std::ranges::any_of(sighting.grids, [&](const Located& grid) {
      return !grid.may_be_part && grid.fit > kClearFit &&
             grid.mesh.contains(lattice[lattice.size() / 2].pixel);
    });
  }

  void follow_as_cells_or_boxes(Lattice lattice, Lines lines) {
    follow(lattice, lines);
    if (lattice.size() > 16) return;
    // The thin lines may have been too faint to enclose anything.
    const float box = lattice.size() == 4 ? 2 : lattice.size() <= 9 ? 3 : 4;
    for (Anchor& anchor : lattice) anchor.place = anchor.place * box;
    follow(lattice, lines);
  }

  /// Lets the lattice spread along its lines, and takes the grid in it if there is one.
  void follow(const Lattice& seen, Lines lines) {
    constexpr std::size_t kMostCells = 320;
    if (surveys_left_ <= 0) return;
    Lattice lattice = seen;
    Survey survey(picture_, lattice, lines, 2);
    for (int round = 0; round < 5 && lattice.size() < kMostCells; ++round, --surveys_left_) {
      Lattice closed = survey.closed_cells();
      if (closed.size() < 4 || (round > 0 && closed.size() <= lattice.size())) break;
      lattice = std::move(closed);
      survey = Survey(picture_, lattice, lines, 2);
    }
    const std::optional<Extent> extent = extent_of(survey, picture_.levels()[0].image);
    const auto cells_in = [](const std::optional<Extent>& each) {
      return each ? each->columns * each->rows : 0;
    };
    // Text passes for lines, but not for tiles.
    if (cells_in(extent) > cells_in(sighting.extent) && cells_in(extent) < 3 * std::ssize(seen))
      sighting.extent = extent;
    for (const int size : kPictureSizes) {
      const std::optional<Window> window = best_window(survey, seen, size);
      if (!window) continue;
      const auto [least, most] = std::minmax({window->overrun(true), window->overrun(false)});
      // The next puzzle may continue a 9x9's lines on one side. A small grid may be part of a
      // larger.
      const bool hemmed_in = size >= 9 ? least >= 0.75F : most >= 0.5F;
      sighting.grids.push_back(located_in(survey, *window, lattice));
      const Mesh& mesh = sighting.grids.back().mesh;
      const bool in_frame = std::ranges::all_of(
          std::array{0, size - 1, size * (size - 1), size * size - 1}, [&](int cell) {
            return picture_.levels()[0].image.contains(mesh.at(mesh.centre_of(cell)));
          });
      sighting.grids.back().may_be_part = hemmed_in || !in_frame;
      sighting.grids.back().merit = window->fit() * window->fit() * (0.5F + window->tiled(seen)) *
                                    std::clamp(0.6F + 2 * window->boxes(), 0.2F, 1.0F);
      if (window->fit() > kClearFit && window->boxes() > 0.1F) return;
    }
  }

  const Pyramid& picture_;
  /// So that a picture of tiles or of a fence is soon given up.
  int surveys_left_ = 60;
};

}  // namespace

Sighting find_grids(const Pyramid& picture) {
  const Image& whole = picture.levels()[0].image;
  const auto longer = static_cast<float>(std::max(whole.width, whole.height));
  Search search(picture);
  std::vector<const Pyramid::Level*> tried;
  for (const float pixels : {700.0F, 1400.0F, 350.0F, 2800.0F}) {
    const Pyramid::Level* const level = &picture.level_for(longer, pixels);
    if (search.is_content() || std::ranges::count(tried, level) > 0 ||
        (pixels > 2000 && !search.sighting.grids.empty()))
      continue;
    tried.push_back(level);
    search.look_in(*level);
  }
  const Point middle =
      Point{static_cast<float>(whole.width), static_cast<float>(whole.height)} * 0.5F;
  std::ranges::stable_sort(search.sighting.grids, std::ranges::greater{}, [&](const Located& grid) {
    return std::sqrt(grid.mesh.area()) * grid.merit * (grid.may_be_part ? 0.6F : 1) *
           (1 - (grid.mesh.middle() - middle).length() / longer);
  });
  // A jigsaw has no boxes to speak for it against a square of its own cells.
  const std::vector<Located> all = search.sighting.grids;
  std::erase_if(search.sighting.grids, [&](const Located& part) {
    return part.may_be_part && std::ranges::any_of(all, [&](const Located& grid) {
             return !grid.may_be_part && grid.fit > 0.97F &&
                    grid.mesh.columns() > part.mesh.columns() &&
                    grid.mesh.contains(part.mesh.middle());
           });
  });
  return std::move(search.sighting);
}

Located grid_within(const Pyramid& picture, const Corners& corners) {
  const auto anchors_for = [&](int size) {
    const auto far = static_cast<float>(size);
    return Lattice{{{0, 0}, corners[0]},
                   {{far, 0}, corners[1]},
                   {{far, far}, corners[2]},
                   {{0, far}, corners[3]}};
  };
  // Where no lines show, the corners are all that there is to go by.
  Located best = {Mesh(anchors_for(9), {}, 9, 9), 0.55F};
  for (const int size : {9, 6, 4, 12, 16}) {
    const Mesh flat(anchors_for(size), {}, size, size);
    Lattice cells;
    for (int cell = 0; cell < size * size; ++cell)
      cells.push_back(
          {place_of(cell % size, cell / size), flat.at(place_of(cell % size, cell / size))});
    for (const Lines lines : {Lines::dark, Lines::light}) {
      const Survey rough(picture, cells, lines, 0);
      const Mesh nearer = located_in(rough, Window(rough, 0, 0, size), cells).mesh;
      Lattice moved = cells;
      for (Anchor& cell : moved) cell.pixel = nearer.at(cell.place);
      const Survey survey(picture, moved, lines, 0);
      const Window window(survey, 0, 0, size);
      if (window.fit() > best.fit + 0.05F) best = located_in(survey, window, moved);
    }
  }
  return best;
}

}  // namespace evodoku::vision
