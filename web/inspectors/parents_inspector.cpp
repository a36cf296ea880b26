#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

std::string brood_in_words(const Brood& brood, const std::string& unit) {
  if (brood.failure) return brood.failure->message;
  const std::string apart =
      "The parents are " +
      (unit.empty()
           ? format_number(brood.between_parents) + " apart, adding up the gaps in all variables. "
           : count_of(static_cast<std::uint64_t>(brood.between_parents), unit) + " apart. ");
  if (brood.between_parents == 0)
    return apart + "They are alike, so there is nothing between them.";
  if (brood.off_the_line == 0)
    return apart + "All " + with_commas(brood.count) +
           " children lie on the line between them, as a geometric crossover's do.";
  return apart + with_commas(brood.off_the_line) + " of " + with_commas(brood.count) +
         " children lie off the line (the squares), so this is not geometric.";
}

void scatter(Ui& ui, Column& column, const Brood& brood, const std::string& unit) {
  const float side =
      std::max(60.0F, std::min(column.w - 56, column.has_floor() ? column.room() - 74 : 270));
  const Rect whole = column.row(side + 70, 4);
  const Rect plot = {whole.centre().x - side / 2 + 10, whole.y + 28, side, side};
  double farthest = std::max(unit.empty() ? 1e-100 : 4, brood.between_parents);
  const std::string steps = unit.empty() ? "distance" : unit + "s";
  for (const auto& [at, count] : brood.children)
    farthest = std::max({farthest, at.first, at.second});
  const Axis axis = {.max = farthest, .format = unit.empty() ? AxisFormat::any : AxisFormat::whole};
  const auto place = [&](double to_a, double to_b) {
    return Point{plot.x + plot.w * static_cast<float>(axis.share_of(to_a)),
                 plot.bottom() - plot.h * static_cast<float>(axis.share_of(to_b))};
  };

  for (const Tick& tick : ticks_of(axis, 6)) {
    const Point at = place(tick.value, tick.value);
    const Colour line = tick.value == 0 ? ui.theme.outline : ui.theme.hairline.faded(0.7F);
    ui.paint.fill({plot.x, at.y, plot.w, 1}, line);
    ui.paint.fill({at.x, plot.y, 1, plot.h}, line);
    ui.paint.text({plot.x - 66, at.y - 9, 52, 18}, tick.label, Type::small, ui.theme.muted,
                  Align::right);
    ui.paint.text({at.x - 26, plot.bottom() + 10, 52, 18}, tick.label, Type::small, ui.theme.muted,
                  Align::centre);
  }
  ui.paint.text({plot.x - 36, whole.y - 2, 200, 18}, "\u2191 " + steps + " from B", Type::small,
                ui.theme.muted);
  ui.paint.text({plot.x, plot.bottom() + 26, plot.w, 18}, steps + " from A \u2192", Type::small,
                ui.theme.muted, Align::right);

  const std::array ends = {place(0, brood.between_parents), place(brood.between_parents, 0)};
  ui.paint.line(ends, ui.theme.ink.faded(0.6F), 1.25F);
  for (const auto& [at, count] : brood.children) {
    const Point centre = place(at.first, at.second);
    const float radius = std::min(1.5F + 0.9F * std::sqrt(static_cast<float>(count)), 9.0F);
    if (brood.is_on_the_line(at)) {
      ui.paint.disc(centre, radius, ui.theme.accent.faded(0.8F));
    } else {
      ui.paint.fill({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                    ui.theme.alert.faded(0.7F));
    }
  }
  for (int end = 0; end < 2; ++end) {
    ui.paint.disc(ends[end], 10, side_colour(ui.theme, end));
    ui.paint.text({ends[end].x - 10, ends[end].y - 10, 20, 20}, end == 0 ? "A" : "B",
                  Type::small_strong, ui.theme.card, Align::centre);
  }
  ui.add({.role = "image",
          .label = "Children by their distance to each parent",
          .value = brood_in_words(brood, unit),
          .rect = whole});
}

int rank_at(const ga::Ranking& population, int place) {
  return (population.size() - 1) * place / 100;
}

void controls(App& app, Column& column, std::string_view crossover) {
  Ui& ui = app.ui;
  Inspection& inspection = app.desk().inspection;
  const Run& run = app.session().run();
  std::vector<std::string_view> fitting;
  std::vector<Option> options;
  for (const Choice& each : run.spec().table()["crossover"].choices) {
    if (!each.suits(run.settings().encoding) || (each.name == "script" && each.name != crossover &&
                                                 !run.spec().script.defines(Part::crossover)))
      continue;
    fitting.push_back(each.name);
    options.push_back({std::string(each.name), std::string(each.help)});
  }
  const auto chosen = static_cast<int>(std::ranges::find(fitting, crossover) - fitting.begin());
  if (const auto picked = select(ui, labelled_row(ui, column, "Try a crossover", false),
                                 "Try a crossover", std::move(options), chosen)) {
    inspection.brood_crossover = fitting[*picked];
    inspection.brood_freshness.spoil();
  }

  for (int side = 0; side < 2; ++side) {
    const std::string name = side == 0 ? "Parent A" : "Parent B";
    int& place = inspection.parent_places[side];
    const std::string rank = "No. " + with_commas(rank_at(run.population(), place) + 1);
    Rect row = column.row(ui.control());
    ui.paint.text(row.cut_left(76), name, Type::strong, side_colour(ui.theme, side));
    ui.paint.text(row.cut_right(72), rank, Type::small, ui.theme.muted, Align::right);
    const Slid slid = slider(ui, row, {.label = name, .value = rank, .last = 100, .stop = place});
    if (slid.preview || slid.chosen) inspection.brood_freshness.spoil();
    place = slid.preview.value_or(slid.chosen.value_or(place));
  }
  column.gap(4);
  if (button_row(ui, column,
                 {{.label = "Mutate the children too", .on = inspection.brood_mutated}})) {
    inspection.brood_mutated = !inspection.brood_mutated;
    inspection.brood_freshness.spoil();
  }
  hint(ui, column,
       "These children are bred on the side, from two real members of the population. They never "
       "join the run.");
}

/// Keeps the brood up to date, and returns the crossover that bred it.
std::string_view follow_brood(App& app) {
  Inspection& inspection = app.desk().inspection;
  const Run& run = app.session().run();
  const Settings settings = run.upcoming_settings();
  const auto is_offered = [&](std::string_view name) {
    return std::ranges::any_of(run.spec().table()["crossover"].choices, [&](const Choice& each) {
      return each.name == name && each.suits(settings.encoding);
    });
  };
  if (std::exchange(inspection.runs_crossover, settings.crossover) != settings.crossover ||
      !is_offered(inspection.brood_crossover.value_or("none")))
    inspection.brood_crossover.reset();
  const std::string_view crossover = inspection.brood_crossover.value_or(settings.crossover);
  if (inspection.brood_freshness.is_stale(app, 400)) {
    const auto stands_in = [&](const Choice& each) {
      return each.name != "none" && each.suits(settings.encoding);
    };
    const std::string_view mutation =
        !inspection.brood_mutated ? "none"
        : settings.mutation != "none"
            ? settings.mutation
            : std::ranges::find_if(run.spec().table()["mutation"].choices, stands_in)->name;
    inspection.brood =
        breed_brood(run, rank_at(run.population(), inspection.parent_places[0]),
                    rank_at(run.population(), inspection.parent_places[1]), crossover, mutation);
  }
  return crossover;
}

}  // namespace

void parents_plot(App& app, Column& column) {
  follow_brood(app);
  const Brood& brood = app.desk().inspection.brood;
  const std::string unit(app.session().run().space().facts().distance_unit);
  if (column.room() > 340 || brood.failure) {
    paragraph(app.ui, column, brood_in_words(brood, unit));
    column.gap(10);
  }
  scatter(app.ui, column, brood, unit);
}

void parents_inspector(App& app, Column& column) {
  parents_plot(app, column);
  controls(app, column, follow_brood(app));
}

}  // namespace evodoku
