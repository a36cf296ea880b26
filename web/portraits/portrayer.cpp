#include "portraits/portrayer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "inspect/survey.hpp"
#include "portraits/grid_portrayer.hpp"
#include "ui/buttons.hpp"
#include "ui/picture_view.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

Picture picture_of(const Run& run, const Portrait& portrait) {
  constexpr int kMostGenes = 20'000;
  return run.space().picture(
      portrait.genes,
      sample_of_population(run, portrait.with_others
                                    ? std::min(400, kMostGenes / run.space().facts().gene_count)
                                    : 0));
}

/// What is marked stands out, and the rest of the genes recede.
void paint_marked(Ui& ui, const Rect& square, const Picture& picture, const Portrait& portrait) {
  paint_picture(ui, square, picture, [&](const Picture::Shape& shape) -> std::optional<Colour> {
    if (shape.gene < 0 || portrait.marks.empty()) return std::nullopt;
    const Portrait::Mark& mark = portrait.marks[shape.gene];
    const bool faint = shape.ink == Picture::Ink::well;
    if (mark.hidden) return ui.theme.hairline.faded(0.25F);
    if (mark.ringed || mark.tint)
      return mark.tint.value_or(ui.theme.series[3]).faded(faint ? 0.3F : 1);
    return ui.theme.outline.faded(faint ? 0.15F : 0.7F);
  });
}

bool has_reals(const Run& run) { return run.space().facts().distance_unit.empty(); }

}  // namespace

void Portrayer::paint(Ui& ui, const Rect& square, const Run& run, const Portrait& portrait) const {
  paint_marked(ui, square, picture_of(run, portrait), portrait);
}

std::optional<int> Portrayer::picture(Ui& ui, const Rect& square, const std::string& label,
                                      const Run& run, const Portrait& portrait) const {
  const Picture made = picture_of(run, portrait);
  paint_marked(ui, square, made, portrait);
  ui.add({.role = "image",
          .label = label,
          .value = portrait.genes.empty() ? run.problem().details()
                                          : run.space().standing(portrait.genes),
          .rect = square});
  return ui.tapped(square) ? gene_near(made, square, ui.pointer()) : std::nullopt;
}

std::vector<Strip> Portrayer::strips(const Run& run, float width) const {
  const int count = run.space().facts().gene_count;
  const int length = std::max(
      2, static_cast<int>(width / (has_reals(run)                                     ? 76.0F
                                   : count > 100 && run.space().facts().part != "bit" ? 34.0F
                                                                                      : 26.0F)));
  std::vector<Strip> all;
  for (int first = 0; first < count; first += length) {
    const int end = std::min(count, first + length);
    all.push_back({"stretch", "Genes " + with_commas(first + 1) + " to " + with_commas(end),
                   std::vector<int>(end - first), first});
    std::iota(all.back().genes.begin(), all.back().genes.end(), first);
  }
  return all;
}

std::vector<std::string> Portrayer::symbols(const Run& run, GenesView genes,
                                            std::span<const int> which) const {
  std::vector<std::string> names;
  for (const int gene : which)
    names.push_back(has_reals(run) && std::abs(genes[gene]) < 0.1
                        ? format_number(std::round(genes[gene] * 1e5) / 1e5)
                        : format_number(std::round(genes[gene] * 1e3) / 1e3));
  // A gene that the picture writes out is called that.
  for (const Picture::Shape& shape : run.space().picture(genes, {}).shapes) {
    const auto found = std::ranges::find(which, shape.gene);
    if (shape.form == Picture::Shape::Form::text && found != which.end())
      names[found - which.begin()] = shape.text;
  }
  return names;
}

void Portrayer::account(App& app, Column& column, GenesView genes, ga::Fitness fitness,
                        bool explorable) const {
  const Run& run = app.session().run();
  const float side =
      std::clamp(column.room() - 10, 70.0F, std::max(70.0F, std::min(column.w, 280.0F)));
  picture(app.ui, column.row(side, 10).centred(side, side),
          "Scored " + std::string(run.problem().nouns().individual), run,
          {Genes(genes.begin(), genes.end())});
  if (!explorable) return;
  paragraph(app.ui, column, capitalised(run.fitness_in_words(fitness)), Type::strong,
            app.ui.theme.ink);
  paragraph(app.ui, column, run.space().account(genes, fitness));
  if (run.spec().table().forgets_learning(run.settings()))
    hint(app.ui, column,
         "It earned that fitness once it had been improved, and has since gone back to the genes "
         "of its birth.");
  if (run.problem().objective().minimised)
    hint(app.ui, column, "Less is better here, so the GA takes minus this for its fitness.");
}

const Portrayer& portrayer_of(const Run& run) {
  static const Portrayer by_picture;
  return puzzle_in(run.problem()) != nullptr ? grid_portrayer() : by_picture;
}

int stepper(Ui& ui, Rect row, const std::string& what, const std::string& shown, int value,
            int count) {
  const float side = row.h;
  if (button(ui, row.cut_left(side),
             {.label = "Previous " + what, .icon = Icon::left, .icon_only = true}))
    value += count - 1;
  const Rect next = row.cut_right(side);
  label(ui, row, shown, Type::strong, ui.theme.ink, Align::centre);
  if (button(ui, next, {.label = "Next " + what, .icon = Icon::right, .icon_only = true})) ++value;
  return value % count;
}

}  // namespace evodoku
