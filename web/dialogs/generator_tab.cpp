#include "dialogs/generator_tab.hpp"

#include <algorithm>
#include <array>

#include "app/library.hpp"
#include "app/navigation.hpp"
#include "base/text.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"
#include "views/evolve_view.hpp"

namespace evodoku {
namespace {

constexpr std::array<const char*, 4> kGradeHelp = {
    "Singles are enough: a cell with one candidate, or a digit with one place.",
    "Needs a step beyond singles, such as locked candidates or pairs.",
    "Needs a pattern such as a triple, a fish or a wing.",
    "None of those techniques finishes it.",
};
constexpr std::array<const char*, 2> kKillerHelp = {
    "Each cage can be worked out alone.", "Needs more, such as the total of a row or a box."};

}  // namespace

using namespace ui;

void GeneratorTab::draw(App& app, Column& column) {
  Ui& ui = app.ui;
  if (generator_) {
    heading(ui, column.row(28), "Making the puzzle\u2026");
    progress_bar(ui, column.row(24, 10), "Making the puzzle",
                 static_cast<float>(generator_->progress()));
    if (button_row(ui, column, {{.label = "Cancel", .id = "Generate"}})) generator_.reset();
    if (generator_) work(app);
    return;
  }

  heading(ui, column.row(26), "Kind");
  const auto kind = recipe_.variant ? 1 + std::ranges::find(kGeneratedVariants, *recipe_.variant) -
                                          kGeneratedVariants.begin()
                                    : 0;
  if (const auto picked =
          segments(ui, column.row(ui.control() + 4, 12), "Kind",
                   {"Plain", "Killer", "Jigsaw", "Diagonal"}, static_cast<int>(kind)))
    recipe_.variant = *picked == 0 ? std::nullopt : std::optional(kGeneratedVariants[*picked - 1]);
  const std::vector<int> offered = !recipe_.variant ? std::vector{4, 6, 8, 9, 12, 16, 25}
                                   : recipe_.variant == Rule::jigsaw ? std::vector{5, 6, 7, 8, 9}
                                                                     : std::vector{4, 6, 8, 9};
  if (std::ranges::count(offered, recipe_.shape.size()) == 0) recipe_.shape = {};
  std::vector<std::string> sizes;
  sizes.reserve(offered.size());
  for (const int size : offered)
    sizes.push_back(column.w < 460 ? std::to_string(size) : size_in_words(size));
  heading(ui, column.row(26), "Size");
  const auto size =
      static_cast<int>(std::ranges::find(offered, recipe_.shape.size()) - offered.begin());
  if (const auto picked = segments(ui, column.row(ui.control() + 4, 12), "Size", sizes, size))
    recipe_.shape = *shape_for_cells(static_cast<std::size_t>(offered[*picked]) * offered[*picked]);

  const std::vector<Grade> grades = grades_for(recipe_.shape.size(), recipe_.variant);
  if (std::ranges::find(grades, recipe_.grade) == grades.end()) recipe_.grade = grades.back();
  std::vector<std::string> names;
  names.reserve(grades.size());
  for (const Grade grade : grades) names.push_back(capitalised(to_string(grade)));
  heading(ui, column.row(26), "Difficulty for a person");
  const auto grade = static_cast<int>(std::ranges::find(grades, recipe_.grade) - grades.begin());
  if (const auto picked = segments(ui, column.row(ui.control() + 4, 6), "Difficulty", names, grade))
    recipe_.grade = grades[*picked];
  hint(ui, column,
       std::string(recipe_.variant == Rule::killer && recipe_.grade < Grade::hard
                       ? kKillerHelp[static_cast<int>(recipe_.grade)]
                       : kGradeHelp[static_cast<int>(recipe_.grade)]) +
           " Every puzzle has exactly one solution.");
  column.gap(14);

  if (button_row(ui, column, {{.label = "Generate", .look = Look::primary}})) {
    recipe_.seed = another_seed(recipe_.seed);
    generator_ = *Generator::make(recipe_);
  }
}

void GeneratorTab::work(App& app) {
  app.ui.redraw();
  for (FrameBudget budget(app.busy() ? 3 : 7); !generator_->result() && budget.take_slice();)
    generator_->step();
  if (const std::optional<Generated>& made = generator_->result()) {
    open_puzzle(app, made->puzzle,
                capitalised(to_string(made->grading.grade)) + " " +
                    size_in_words(made->puzzle.size()) +
                    (recipe_.variant ? " " + rule_names(made->puzzle.rules())[0] : "") + ", no. " +
                    std::to_string(recipe_.seed));
    app.close_dialogs();
  }
}

}  // namespace evodoku
