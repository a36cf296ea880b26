#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "inspect/atlas.hpp"
#include "inspect/birth_story.hpp"
#include "inspect/brood.hpp"
#include "inspect/race.hpp"

namespace evodoku {

class App;

/// As links have them, in the order of their menu.
constexpr std::array<std::string_view, 8> kInspectorNames = {
    "progress", "population", "birth", "parents", "score", "ancestry", "race", "code"};
std::optional<int> find_inspector(std::string_view name);

/// Tells when something worked out from the run must be worked out again.
class Freshness {
 public:
  /// True after any command, and when the run has moved: at once if it is at rest, and otherwise
  /// only every `interval` milliseconds. A true answer counts as the refresh.
  bool is_stale(const App& app, double interval);
  void spoil() { commands_.reset(); }

 private:
  std::optional<std::uint64_t> commands_;
  std::uint64_t work_ = 0;
  double time_ = 0;
};

/// What the inspectors remember between frames. All of it is derived from the run or chosen by the
/// user; none of it can reach the run.
struct Inspection {
  std::string look = "progress";
  /// Whether its card should scroll into view.
  bool summoned = false;

  std::optional<BirthStory> story;
  Freshness story_freshness;
  int chapter = 0;
  /// The part of a genome that the user has chosen to see crossed, and in which child.
  int strip_unit = 0;
  Genes strip_child;

  /// The individual whose score is explained, and the unit picked in it.
  int rank = 0;
  bool best_ever = false;
  int unit = 0;

  int gallery_first = 0;
  bool solution_shown = false;
  /// The gene whose values are counted, and those: each with its name, and how many have it.
  int gene = 0;
  std::vector<std::pair<std::string, int>> values;
  Freshness values_freshness;
  std::vector<int> extinct;
  Freshness extinct_freshness;

  /// Ranks as hundredths of the population, so that they suit any size.
  std::array<int, 2> parent_places = {0, 100};
  /// It lasts until the run's own crossover changes.
  std::optional<std::string_view> brood_crossover;
  std::string_view runs_crossover;
  bool brood_mutated = false;
  Brood brood;
  Freshness brood_freshness;

  /// As write_short_form() gives it; empty until one is chosen.
  std::string rival;
  const Setting* rival_setting = nullptr;
  std::optional<Race> race;
  bool racing = false;

  /// Whether a race that has begun is on screen.
  bool shows_race() const { return look == "race" && race && race->work() > 0; }
};

struct MapState {
  Atlas atlas;
  /// The population that it shows.
  std::pair<std::shared_ptr<const Space>, std::uint64_t> shown;
  double shown_at = 0;
  std::uint64_t commands_seen = 0;
  /// Red, green and blue of each tile: as it is drawn, and as it is about to be.
  std::vector<std::array<float, 3>> colours;
  std::vector<std::array<float, 3>> targets;
  /// The tile that the arrow keys have reached.
  std::optional<int> cursor;
};

/// Whether the population inspector has laid the true solution over the grid.
bool shows_solution(const App& app);
/// The cells whose right digit no grid has. Only while shows_solution().
const std::vector<int>& cells_died_out(App& app);

}  // namespace evodoku
