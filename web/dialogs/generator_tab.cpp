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

  std::vector<std::string> sizes;
  sizes.reserve(kSizes.size());
  for (const int size : kSizes)
    sizes.push_back(column.w < 420 ? std::to_string(size) : size_in_words(size));
  heading(ui, column.row(26), "Size");
  const auto size =
      static_cast<int>(std::ranges::find(kSizes, recipe_.shape.size()) - kSizes.begin());
  if (const auto picked = segments(ui, column.row(ui.control() + 4, 12), "Size", sizes, size))
    recipe_.shape = *default_shape(kSizes[*picked]);

  const std::vector<Grade> grades = grades_for(recipe_.shape.size());
  if (std::ranges::find(grades, recipe_.grade) == grades.end()) recipe_.grade = grades.back();
  std::vector<std::string> names;
  names.reserve(grades.size());
  for (const Grade grade : grades) names.push_back(capitalised(to_string(grade)));
  heading(ui, column.row(26), "Difficulty for a person");
  const auto grade = static_cast<int>(std::ranges::find(grades, recipe_.grade) - grades.begin());
  if (const auto picked = segments(ui, column.row(ui.control() + 4, 6), "Difficulty", names, grade))
    recipe_.grade = grades[*picked];
  hint(ui, column,
       std::string(kGradeHelp[static_cast<int>(recipe_.grade)]) +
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
                    size_in_words(made->puzzle.size()) + ", no. " + std::to_string(recipe_.seed));
    app.close_dialogs();
  }
}

}  // namespace evodoku
