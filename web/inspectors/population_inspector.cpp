#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

#include "app/inspection.hpp"
#include "base/text.hpp"
#include "inspect/survey.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void fitness_histogram(Ui& ui, Column& column, const Run& run) {
  const ga::Ranking& population = run.population();
  const std::string one = individual_noun(run);
  const Objective& scale = run.space().facts().fitness;
  const Histogram histogram = histogram_of(population, static_cast<int>(column.w / 9));
  std::vector<Bar> bars;
  bars.reserve(histogram.counts.size());
  for (const int count : histogram.counts)
    bars.push_back({format_number(run.shown(
                        histogram.lowest + histogram.bin_width * static_cast<double>(bars.size()))),
                    static_cast<float>(count)});
  if (scale.minimised) std::ranges::reverse(bars);
  const auto tallest = std::ranges::max_element(bars, {}, &Bar::value);
  const auto [least, most] =
      std::minmax({run.shown(histogram.lowest), run.shown(population.fitness(0))});
  const std::string summary =
      least == most ? "Every " + one + " has " + run.fitness_in_words(histogram.lowest) + "."
                    : capitalised(scale.name) + " runs from " + format_number(least) + " to " +
                          format_number(most) + ". The tallest bar, at " + tallest->label +
                          ", is " + count_of(static_cast<std::uint64_t>(tallest->value), one) + ".";
  heading(ui, column.row(24, 4), capitalised(one) + "s at each " + std::string(scale.name));
  bar_chart(ui, column.row(96, 2), "Histogram of " + std::string(scale.name), summary, bars);
  hint(ui, column, summary);
}

/// The commonest, in rising order.
std::vector<std::pair<std::string, int>> count_values(const Run& run, int gene) {
  constexpr std::size_t kMost = 25;
  std::map<double, int> counts;
  for (const double value : values_at(run, gene)) ++counts[value];
  std::vector<std::pair<double, int>> commonest(counts.begin(), counts.end());
  std::ranges::stable_sort(commonest, std::ranges::greater(), &std::pair<double, int>::second);
  commonest.resize(std::min(commonest.size(), kMost));
  std::ranges::sort(commonest);
  std::vector<std::pair<std::string, int>> named;
  named.reserve(commonest.size());
  Genes genes = run.genes(0);
  for (const auto& [value, count] : commonest) {
    genes[gene] = value;
    named.emplace_back(portrayer_of(run).symbols(run, genes, std::array{gene})[0], count);
  }
  return named;
}

void gene_values(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  Inspection& inspection = app.desk().inspection;
  // No two reals are alike, and where in a tour a city stands means nothing.
  const std::string_view unit = run.space().facts().distance_unit;
  if (run.counters().free == 0 || unit.empty() || unit == "road") return;
  const bool on_grid = app.desk().has_puzzle();
  int gene = on_grid ? app.desk().aids.selected.value_or(run.space().free_genes()[0])
                     : inspection.gene % run.space().facts().gene_count;
  const std::string noun(on_grid ? run.problem().nouns().gene : run.space().facts().part);
  Rect row = column.row(ui.control(), 8);
  const Rect arrows = row.cut_right(2 * row.h + (on_grid ? 64.0F : 96.0F));
  heading(ui, row, "In one " + noun);
  const int next =
      stepper(ui, arrows, noun, run.space().gene_name(gene), gene, run.space().facts().gene_count);
  if (std::exchange(gene, next) != next && on_grid) app.desk().aids.selected = gene;
  if (inspection.values_freshness.is_stale(app, 150) || inspection.gene != gene)
    inspection.values = count_values(run, gene);
  inspection.gene = gene;

  const std::string name = run.space().gene_name(gene);
  const std::string right =
      shows_solution(app) ? app.desk().puzzle().symbols().of((*app.desk().aids.solution())[gene])
                          : "";
  std::vector<Bar> bars;
  std::vector<std::string> words;
  bars.reserve(inspection.values.size() + 1);
  words.reserve(inspection.values.size());
  for (const auto& [symbol, count] : inspection.values) {
    bars.push_back({symbol, static_cast<float>(count), symbol == right});
    words.push_back(symbol + " in " + with_commas(count));
  }
  if (!right.empty() && std::ranges::none_of(bars, &Bar::marked)) bars.push_back({right, 0, true});
  bar_chart(ui, column.row(84, 4), capitalised(run.space().facts().part) + "s at " + name,
            list_in_words(words), bars);
  const Bar commonest = std::ranges::max(bars, {}, &Bar::value);
  hint(ui, column,
       format_number(commonest.value) + " of " +
           count_of(run.population().size(), individual_noun(run)) + " have " +
           (commonest.label == " " ? "a space" : commonest.label) + " at " + name + "." +
           (on_grid ? " Choose any cell on the main grid." : ""));
}

void gallery(App& app, Column& column) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const ga::Ranking& population = run.population();
  const int shown = std::min(population.size(), column.w < 420 ? 3 : 5);
  const int last = population.size() - shown;
  int& first = app.desk().inspection.gallery_first;
  first = std::min(first, last);
  heading(ui, column.row(24), "Every " + individual_noun(run) + ", best first");
  if (last > 0) {
    const Slid slid = slider(ui, column.row(ui.control()),
                             {.label = "Place in the ranking",
                              .value = "No. " + with_commas(first + 1),
                              .last = last,
                              .stop = first});
    first = slid.preview.value_or(slid.chosen.value_or(first));
  }

  const float side = std::min((column.w + 8) / static_cast<float>(shown) - 8, 130.0F);
  Rect row = column.row(side + 20, 4);
  for (int rank = first; rank < first + shown; ++rank) {
    Rect tile = row.cut_left(side, 8);
    const std::string caption = "No. " + with_commas(rank + 1);
    const Response response =
        ui.add_control({.role = "button",
                        .label = "Open " + caption,
                        .value = run.fitness_in_words(population.fitness(rank)),
                        .rect = tile,
                        .id = "tile",
                        .disabled = app.classroom.locks("inspectors")});
    const Rect top = tile.cut_top(20);
    ui.paint.text(top, caption, Type::small, response.hovered ? ui.theme.accent : ui.theme.muted);
    const std::string figure = format_number(run.shown(population.fitness(rank)));
    if (ui.paint.width(caption + figure, Type::small_strong) + 6 <= top.w)
      ui.paint.text(top, figure, Type::small_strong, ui.theme.ink, Align::right);
    portrayer_of(run).paint(ui, tile, run, {run.genes(rank)});
    if (!response.clicked) continue;
    app.desk().inspection.rank = rank;
    app.desk().inspection.best_ever = false;
    app.desk().inspection.look = "score";
  }
}

}  // namespace

void population_inspector(App& app, Column& column) {
  portrayer_of(app.session().run()).offer_solution(app, column);
  column.gap(8);
  fitness_histogram(app.ui, column, app.session().run());
  column.gap(14);
  gene_values(app, column);
  column.gap(14);
  gallery(app, column);
}

}  // namespace evodoku
