#include "inspectors/population_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "inspectors/birth_dialog.hpp"
#include "inspectors/pictures.hpp"
#include "platform/host.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

// The map is dark in both themes, since brightness must stand for the same in each.
constexpr Colour kNight = {0x11161F};
constexpr Colour kStarlight = {0xFFFFFF};

void follow_population(App& app, MapState& map) {
  const Run& run = app.session().run();
  const std::pair now(run.shared_space(), run.population().version());
  // Looking at a large population takes as long as breeding it.
  const double rest =
      30 + static_cast<double>(run.population().size()) * run.space().facts().gene_count / 8000;
  const bool disturbed =
      std::exchange(map.commands_seen, app.desk().commands_run) != app.desk().commands_run;
  const bool resting = app.session().wants_work() && map.shown.first == now.first &&
                       host::now() < map.shown_at + rest;
  if (!disturbed && (map.shown == now || resting)) return;
  map.shown = now;
  map.shown_at = host::now();
  const std::span<const Sample> samples = app.session().history().samples();
  map.atlas.follow(run, samples.empty() ? Sample() : samples.front());
  map.targets.clear();
  for (const MapTile& tile : map.atlas.tiles()) {
    const std::uint32_t rgb = tile_colour(tile);
    map.targets.push_back({static_cast<float>(rgb >> 16), static_cast<float>(rgb >> 8 & 255),
                           static_cast<float>(rgb & 255)});
  }
  if (map.colours.size() != map.targets.size()) {
    map.colours = map.targets;
    map.cursor.reset();
  }
}

/// A change takes about as long as a generation is on show.
void ease_colours(App& app, MapState& map) {
  const float speed = app.session().is_paced() && app.session().wants_work()
                          ? std::max(3.0F, 2 * static_cast<float>(app.session().pace()))
                          : 20;
  const float share =
      app.ui.reduced_motion() ? 1 : 1 - std::exp(-speed * app.ui.seconds_since_last_frame());
  float farthest = 0;
  for (std::size_t i = 0; i < map.colours.size(); ++i) {
    for (int channel = 0; channel < 3; ++channel) {
      const float gap = map.targets[i][channel] - map.colours[i][channel];
      map.colours[i][channel] += share * gap;
      farthest = std::max(farthest, std::abs(gap));
    }
  }
  if (farthest > 2) {
    app.ui.redraw();
  } else {
    map.colours = map.targets;
  }
}

Rect rect_of(const MapTile& tile, const Rect& area) {
  return {area.x + area.w * tile.x, area.y + area.w * tile.y, area.w * tile.width,
          area.w * tile.height};
}

bool has_words(const Rect& tile) { return std::min(tile.w, tile.h) >= 70; }

void paint_tiles(Ui& ui, const MapState& map, const Rect& area) {
  for (std::size_t i = 0; const MapTile& tile : map.atlas.tiles()) {
    const auto [red, green, blue] = map.colours[i++];
    const Colour colour = {static_cast<std::uint32_t>(red) << 16 |
                           static_cast<std::uint32_t>(green) << 8 |
                           static_cast<std::uint32_t>(blue)};
    const Rect rect = rect_of(tile, area);
    const float seam = tile.height < 0.05F ? 0 : ui.paint.snap(std::clamp(rect.w / 24, 1.0F, 3.0F));
    ui.paint.fill({rect.x, rect.y, rect.w - seam, rect.h - seam}, colour, rect.w < 30 ? 0 : 5);
    if (!has_words(rect)) continue;
    // A number that is cut short would mislead.
    const std::vector<std::string_view> lines =
        ui.paint.wrap(tile.standing, Type::small_strong, rect.w - 4);
    Rect block = rect.centred(rect.w, 16 * static_cast<float>(lines.size()));
    for (const std::string_view line : lines) {
      ui.paint.text(block.cut_top(16), line, Type::small_strong,
                    tile.brightness > 0.5F ? kNight : kStarlight, Align::centre);
    }
  }
}

void mark(const Ui& ui, Point centre, float radius) {
  ui.paint.ring(centre, radius, kNight.faded(0.7F), 4);
  ui.paint.ring(centre, radius, kStarlight, 2);
}

/// A dot wherever one of the winner's genes arose, or two lines of them met. They appear in turn.
void paint_ancestry(App& app, const Ancestry& ancestry, std::span<const MapTile> tiles,
                    const Rect& area) {
  constexpr float kSeconds = 1.5F;
  Ui& ui = app.ui;
  float& age = ui.memory("map/ancestry");
  age = ui.reduced_motion() ? kSeconds : std::min(kSeconds, age + ui.seconds_since_last_frame());
  if (age < kSeconds) ui.redraw();

  const auto dot = [&](const Ancestry::Branch& branch, float share, Colour colour) {
    if (branch.birth.place >= tiles.size()) return;
    Rect rect = rect_of(tiles[branch.birth.place], area);
    if (has_words(rect)) rect = {rect.x, rect.y, 22, 22};
    const float radius = std::clamp(rect.h * share, 6 * share, 24 * share);
    ui.paint.disc(rect.centre(), radius + 1, kNight.faded(0.6F));
    ui.paint.disc(rect.centre(), radius, colour);
  };
  const auto shown =
      static_cast<std::size_t>(static_cast<float>(ancestry.branches.size()) * age / kSeconds);
  for (const Ancestry::Branch& branch : std::span(ancestry.branches).first(shown))
    dot(branch, 0.2F, kStarlight);
  if (const std::optional<int> chosen = app.desk().lineage.chosen;
      chosen && app.desk().inspection.look == "ancestry")
    dot(ancestry.branches[*chosen], 0.5F, kDark.series[1]);
}

/// The tile nearest to a point, if it is at all near.
std::optional<int> tile_near(std::span<const MapTile> tiles, const Rect& area, Point point) {
  const auto distance = [&](const MapTile& tile) {
    const Rect rect = rect_of(tile, area);
    return std::max(std::abs(rect.centre().x - point.x) - rect.w / 2,
                    std::abs(rect.centre().y - point.y) - rect.h / 2);
  };
  const auto nearest = std::ranges::min_element(tiles, {}, distance);
  if (distance(*nearest) > 12) return std::nullopt;
  return static_cast<int>(nearest - tiles.begin());
}

void move_cursor(Ui& ui, MapState& map, const Rect& area, int best) {
  constexpr std::array<std::pair<std::string_view, Point>, 4> kArrows = {{{"ArrowLeft", {-1, 0}},
                                                                          {"ArrowRight", {1, 0}},
                                                                          {"ArrowUp", {0, -1}},
                                                                          {"ArrowDown", {0, 1}}}};
  for (const auto& [key, way] : kArrows) {
    if (!ui.take_key(key)) continue;
    const Rect from = rect_of(map.atlas.tiles()[map.cursor.value_or(best)], area);
    const int start = map.cursor.value_or(best);
    map.cursor = start;
    // Further than one tile only to cross the sea between islands.
    for (int steps = 1; steps < 40 && map.cursor == start; ++steps) {
      const float reach = (way.x != 0 ? from.w : from.h) * static_cast<float>(steps);
      map.cursor = tile_near(map.atlas.tiles(), area,
                             {from.centre().x + way.x * reach, from.centre().y + way.y * reach})
                       .value_or(start);
    }
  }
}

void open_tile(App& app, const MapTile& tile) {
  const ga::Ranking& population = app.session().run().population();
  if (!app.session().run().settings().has_own_loop()) return open_birth(app, tile.id);
  // The engine did not see it born.
  if (app.session().wants_work()) app.send(command::Pause{});
  Inspection& inspection = app.desk().inspection;
  inspection.rank = population.rank_at(std::min(tile.place, population.size() - 1));
  inspection.best_ever = false;
  inspection.look = "score";
  inspection.summoned = true;
}

std::string map_summary(const Run& run, const MapState& map) {
  const std::string chosen =
      map.cursor ? "The chosen " + individual_noun(run) + " has " +
                       run.fitness_in_words(map.atlas.tiles()[*map.cursor].fitness) + ". "
                 : "";
  const bool plain = run.space().facts().fitness_is_objective;
  return chosen + population_in_words(run) + (plain ? ". The best has " : ". The fittest has ") +
         run.standing(0) + (plain ? " and the worst " : " and the least fit ") +
         run.standing(run.population().size() - 1) + ".";
}

const Ancestry* ancestry_on_map(App& app) {
  const Run& run = app.session().run();
  return run.settings().structure == Structure::torus && run.solved()
             ? app.desk().lineage.want(app.session())
             : nullptr;
}

}  // namespace

void map_legend(App& app, const Rect& row) {
  if (app.session().run().population().size() == 0) return;
  const Ancestry* const ancestry = ancestry_on_map(app);
  const bool dotted = ancestry != nullptr && !ancestry->branches.empty();
  // The longest that fits.
  for (const char* const text :
       dotted
           ? std::vector{"Ring: the winner. Dots: its ancestors.", "Dots: the winner's ancestors."}
           : std::vector{"One hue, one family. Brighter is fitter. Ring: the best.",
                         "One hue, one family. Brighter is fitter.", "Brighter is fitter."}) {
    if (app.ui.paint.width(text, Type::small) <= row.w)
      return label(app.ui, row, text, Type::small, app.ui.theme.muted);
  }
}

std::string population_in_words(const Run& run) {
  const Settings& settings = run.settings();
  if (settings.has_own_loop() && run.population().size() == 0) return "none reported yet";
  const std::string shown =
      count_of(run.population().size() > 0 ? run.population().size() : settings.population,
               individual_noun(run));
  return settings.structure == Structure::islands
             ? shown + " on " + count_of(std::min(settings.islands, settings.population), "island")
             : shown;
}

void population_map(App& app, const Rect& square) {
  Ui& ui = app.ui;
  MapState& map = app.desk().map;
  const Run& run = app.session().run();
  follow_population(app, map);
  const std::span<const MapTile> tiles = map.atlas.tiles();
  ui.paint.fill(square, tiles.empty() ? ui.theme.well : kNight, 4);
  if (tiles.empty() || run.population().size() == 0) {
    label(ui, square, "No " + individual_noun(run) + " is alive yet", Type::small, ui.theme.muted,
          Align::centre);
    return;
  }

  const Rect area = square.inset(2);
  const bool can_open = !app.classroom.hides("inspectors");
  const Response response =
      ui.add_control({.role = "chart",
                      .label = "Population map",
                      .value = map_summary(run, map),
                      .help = "Alike individuals have one hue, and fitter ones are brighter. "
                              "Arrows choose one, and Enter opens it.",
                      .rect = square,
                      .disabled = !can_open});
  ease_colours(app, map);
  paint_tiles(ui, map, area);
  if (const Ancestry* const ancestry = ancestry_on_map(app))
    paint_ancestry(app, *ancestry, tiles, area);
  // The one on the board, unless the map lags a moment behind it.
  const auto fittest = std::ranges::find(tiles, run.population().id(0), &MapTile::id);
  const auto best = static_cast<int>(
      (fittest != tiles.end() ? fittest : std::ranges::max_element(tiles, {}, &MapTile::fitness)) -
      tiles.begin());
  const Rect rect_of_best = rect_of(tiles[best], area);
  ui.clipped(square, [&] {
    // A large tile has words, which the ring goes round.
    const float share = has_words(rect_of_best) ? 0.48F : tiles[best].height < 0.05F ? 0.85F : 0.3F;
    mark(ui, rect_of_best.centre(),
         std::max(6.0F, std::min(rect_of_best.w, rect_of_best.h) * share));
  });

  if (response.focused) move_cursor(ui, map, area, best);
  const bool by_pointer = response.hovered || response.clicked;
  const std::optional<int> pointed = by_pointer         ? tile_near(tiles, area, ui.pointer())
                                     : response.focused ? map.cursor
                                                        : std::nullopt;
  if (pointed) ui.paint.outline(rect_of(tiles[*pointed], area).inset(-2), kStarlight, 2, 2);
  if (response.clicked && pointed) open_tile(app, tiles[*pointed]);
  if (can_open && response.focused && ui.take_key("Enter"))
    open_tile(app, tiles[map.cursor.value_or(best)]);
}

}  // namespace evodoku
