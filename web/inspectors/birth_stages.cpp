#include "inspectors/birth_stages.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "inspectors/crossover_picture.hpp"
#include "inspectors/pictures.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// The ranking as a line, with those who may breed, those who competed and those who won.
void ranking_line(Ui& ui, Column& column, const BirthStory& story) {
  const std::vector<ga::Pick>& picks = story.record.notes.picks;
  const Rect area = column.row(58, 6).inset(10, 0);
  const Rect line = {area.x, area.y + 27, area.w, 8};
  const auto x_of = [&](int rank) {
    return line.x +
           line.w * (static_cast<float>(rank) + 0.5F) / static_cast<float>(story.population);
  };
  // Neighbours are no stretch of the ranking.
  const float share =
      picks.back().pool < story.population
          ? 1
          : static_cast<float>(picks.back().eligible) / static_cast<float>(story.population);
  ui.paint.fill(line, ui.theme.well, 4);
  ui.paint.fill({line.x, line.y, line.w * share, line.h}, ui.theme.accent.faded(0.4F), 4);
  const Rect under = {area.x, line.bottom() + 5, area.w, 18};
  ui.paint.text(under, share < 1 ? "Best (the green part may breed)" : "Best", Type::small,
                ui.theme.muted);
  ui.paint.text(under, "Worst", Type::small, ui.theme.muted, Align::right);

  const auto picked = static_cast<int>(picks.size());
  for (int side = 0; side < picked; ++side) {
    const Colour colour = side_colour(ui.theme, side);
    for (const int rank : picks[side].contenders)
      ui.paint.ring({x_of(rank), line.centre().y}, 5, colour, 1.5F);
    const float x = x_of(picks[side].winner);
    const float crowded =
        picked == 2 && std::abs(x_of(picks[0].winner) - x_of(picks[1].winner)) < 12
            ? (side == 0 ? -6.0F : 6.0F)
            : 0;
    ui.paint.disc({x, line.centre().y}, 7, colour);
    ui.paint.text({x - 10 + crowded, area.y + 2, 20, 18}, side == 0 ? "A" : "B", Type::strong,
                  colour, Align::centre);
  }
}

Captioned captioned(const Run& run, const std::string& name, const Genes& genome,
                    ga::Fitness fitness, std::optional<Colour> colour = std::nullopt) {
  return {name + " \u00B7 " + format_number(run.shown(fitness)), {genome}, colour};
}

void before_and_after(App& app, Column& column, const Genes& before, const Genes& after) {
  const Run& run = app.session().run();
  std::vector<Captioned> shown = {{"Before", {before}}, {"After", {after}}};
  for (int side = 0; side < 2; ++side) {
    Portrait& own = shown[side].portrait;
    for (int gene = 0;
         const bool kept : run.space().shared_with(own.genes, shown[1 - side].portrait.genes))
      own.mark(gene++).ringed = !kept;
  }
  portrait_row(app.ui, column, run, shown);
}

void picture(App& app, Column& column, const BirthStory& story, BirthStage stage) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const BirthRecord& record = story.record;
  std::vector<Captioned> shown;
  switch (stage) {
    case BirthStage::selection:
      ranking_line(ui, column, story);
      for (const Specimen& parent : story.parents) {
        shown.push_back(captioned(run, parent.name, parent.genome, parent.fitness,
                                  side_colour(ui.theme, static_cast<int>(shown.size()))));
      }
      break;
    case BirthStage::crossover:
      if (story.parents.size() == 2) {
        crossover_picture(app, column, story);
        break;
      }
      [[fallthrough]];
    case BirthStage::migration:
    case BirthStage::creation: shown.push_back({"Child", {record.crossed}}); break;
    case BirthStage::mutation: before_and_after(app, column, record.crossed, record.mutated); break;
    case BirthStage::improvement:
      before_and_after(app, column, record.mutated, record.finished);
      break;
    case BirthStage::scoring:
      portrayer_of(run).account(app, column, record.finished, record.fitness, false);
      break;
    case BirthStage::replacement:
      if (story.replaced)
        shown.push_back(
            captioned(run, story.replaced->name, story.replaced->genome, story.replaced->fitness));
      shown.push_back(captioned(run, "Child", record.finished, record.fitness));
      break;
  }
  if (!shown.empty()) portrait_row(ui, column, run, shown);
}

}  // namespace

void birth_stages(App& app, Column& column, const BirthStory& story, int& chapter,
                  bool with_arrows) {
  const int count = static_cast<int>(story.chapters.size());
  chapter = std::min(chapter, count - 1);
  const std::string title = std::to_string(chapter + 1) + "/" + std::to_string(count) + "  " +
                            story.chapters[chapter].title;
  if (with_arrows) {
    chapter = stepper(app.ui, column.row(app.ui.control(), 8), "stage", title, chapter, count);
  } else {
    label(app.ui, column.row(28, 4), title, Type::strong, app.ui.theme.ink, Align::centre);
  }
  paragraph(app.ui, column, story.chapters[chapter].text,
            column.room() < 420 ? Type::small : Type::body, app.ui.theme.ink);
  column.gap(10);
  picture(app, column, story, story.chapters[chapter].stage);
}

}  // namespace evodoku
