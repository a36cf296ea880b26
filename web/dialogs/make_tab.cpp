#include "dialogs/make_tab.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "app/navigation.hpp"
#include "app/pacer.hpp"
#include "base/text.hpp"
#include "panels/print_dialog.hpp"
#include "panels/prompt_dialog.hpp"
#include "platform/host.hpp"
#include "setter/patterns.hpp"
#include "setter/setter.hpp"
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

/// Each size has its own, so that a slip on Size loses no drawing.
std::string order_key(BoxShape shape) { return "order." + to_string(shape); }

setter::Order kept_order(BoxShape shape, const std::string& suffix = "") {
  Result<std::vector<Parameter>> keys = parse_fragment(host::recall(order_key(shape) + suffix));
  const Result<setter::Order> order = keys && !keys->empty() ? setter::take_order(*keys) : Error{};
  return order && order->shape == shape ? *order : setter::Order::blank(shape);
}

/// A drawing that goes all at once is kept aside, so that Undo has it in any tab.
void keep_order(const setter::Order& order) {
  const setter::Order before = kept_order(order.shape);
  int lost = 0;
  for (std::size_t cell = 0; cell < order.fixed.size(); ++cell) {
    if ((before.pattern[cell] && !order.pattern[cell]) ||
        (before.fixed[cell] != kBlank && order.fixed[cell] == kBlank))
      ++lost;
  }
  const auto is_ready = [&](const setter::ReadyPattern& each) {
    return each.cells() == before.pattern;
  };
  if (lost > 4 && std::ranges::none_of(setter::ready_patterns(), is_ready))
    host::remember(order_key(order.shape) + ".before", write_fragment(setter::keys_of(before)));
  host::remember(order_key(order.shape), write_fragment(setter::keys_of(order)));
}

Failure set_givens(setter::Order order, std::string_view text) {
  const int drawn = order.givens() - order.extra;
  const std::optional<std::uint64_t> givens = trim(text).empty() ? drawn : parse_count(text);
  if (!givens || std::cmp_less(*givens, drawn) || *givens >= order.fixed.size())
    return Error{"It must be a whole number from " + with_commas(drawn) + " to " +
                 with_commas(order.fixed.size() - 1) + ", not " + quote(text) + "."};
  order.extra = static_cast<int>(*givens) - drawn;
  keep_order(order);
  return std::nullopt;
}

}  // namespace

using namespace ui;

bool MakeTab::can_breed() const {
  return recipe_.variant.value_or(Rule::diagonal) == Rule::diagonal &&
         recipe_.shape.size() <= setter::kLargestSize;
}

/// Not only once it has a shape, or the grid would move under the first stroke.
bool MakeTab::breeds() const { return can_breed() && order_shown_; }

setter::Order MakeTab::whole_order() const {
  setter::Order order = order_;
  order.diagonal = recipe_.variant.has_value();
  if (order.drawn() + order.extra == 0) order.extra = setter::usual_extra(order);
  return order;
}

/// From a puzzle that is being bred, it opens on that.
void MakeTab::begin(App& app) {
  begun_ = true;
  const std::optional<setter::Order> shown =
      app.at_home() ? setter::order_in(app.session().problem()) : std::nullopt;
  if (!shown) return;
  recipe_ = {.shape = shown->shape,
             .variant = shown->diagonal ? std::optional(Rule::diagonal) : std::nullopt};
  order_shown_ = true;
  order_ = *shown;
  if (order_.drawn() == 0 && order_.extra == setter::usual_extra(order_)) order_.extra = 0;
  // A drawing that the browser keeps is written over only by an edit, which Undo takes back.
  stored_ = order_key(order_.shape) + host::recall(order_key(order_.shape));
  editor_.remember(kept_order(order_.shape), order_);
}

void MakeTab::kind_and_size(App& app, Column& column) {
  Ui& ui = app.ui;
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
}

void MakeTab::difficulty(App& app, Column& column) {
  Ui& ui = app.ui;
  const bool bred = breeds();
  const std::vector<Grade> grades =
      grades_for(recipe_.shape.size(), bred ? std::nullopt : recipe_.variant);
  recipe_.grade = std::min(recipe_.grade, grades.back());
  std::vector<std::string> names;
  names.reserve(grades.size() + 1);
  for (const Grade grade : grades) names.push_back(capitalised(to_string(grade)));
  if (bred) names.emplace_back("Any");
  heading(ui, column.row(26), "Difficulty for a person");
  const std::optional<Grade> grade = bred ? order_.grade : recipe_.grade;
  if (const auto picked =
          segments(ui, column.row(ui.control() + 4, 6), "Difficulty", names,
                   grade ? static_cast<int>(*grade) : static_cast<int>(grades.size()))) {
    const std::optional<Grade> chosen =
        *picked < std::ssize(grades) ? std::optional(grades[*picked]) : std::nullopt;
    recipe_.grade = chosen.value_or(recipe_.grade);
    if (order_.need != nullptr && chosen != order_.need->grade) order_.need = nullptr;
    order_.grade = chosen;
  }
  const auto& help = !grade ? "Whichever comes first, which suits a sparse shape best."
                     : recipe_.variant == Rule::killer && grade < Grade::hard
                         ? kKillerHelp[static_cast<int>(*grade)]
                         : kGradeHelp[static_cast<int>(*grade)];
  hint(ui, column, std::string(help) + " Every puzzle has exactly one solution.");
  column.gap(10);
}

void MakeTab::order_fields(App& app, Column& column) {
  Ui& ui = app.ui;
  column.gap(6);
  const setter::Order before = order_;
  // Where the number came first, a cell that is drawn takes the place of a given that could have
  // gone anywhere. A shape's few extra givens are those that it cannot do without.
  if (editor_.draw(app, column, order_, added_) && order_.extra == before.extra &&
      2 * before.extra > before.givens() && order_.givens() > before.givens())
    order_.extra = std::max(0, before.extra - (order_.givens() - before.givens()));
  column.gap(8);
  const std::string count =
      order_.drawn() + order_.extra == 0 ? "any"
      : order_.extra == 0 || order_.extra == order_.givens()
          ? with_commas(order_.givens())
          : with_commas(order_.givens()) + ", " + with_commas(order_.extra) + " of them anywhere";
  if (value_button(ui, labelled_row(ui, column, "Givens", false), "Type Givens", count))
    app.open(prompt_dialog("Givens", "Any beyond the shape's go wherever evolution puts them.",
                           order_.givens() == 0 ? "" : std::to_string(order_.givens()),
                           [order = order_](App& /*later*/, std::string_view text) {
                             return set_givens(order, text);
                           }));
  column.gap(6);
  std::vector<Option> techniques = {{"any technique"}};
  for (const setter::Need& need : setter::needs())
    techniques.push_back({std::string(need.name), capitalised(to_string(need.grade)) + "."});
  if (const auto picked = select(
          ui, labelled_row(ui, column, "Must need", false), "Must need", std::move(techniques),
          order_.need == nullptr ? 0
                                 : 1 + static_cast<int>(order_.need - setter::needs().data()))) {
    order_.need = *picked == 0 ? nullptr : &setter::needs()[*picked - 1];
    if (order_.need != nullptr) order_.grade = order_.need->grade;
  }
  column.gap(12);
}

bool MakeTab::refusal(App& app, Column& column) {
  Ui& ui = app.ui;
  const setter::Order order = whole_order();
  const std::optional<setter::Refusal> refused =
      breeds() ? setter::refusal_of(order) : std::nullopt;
  if (!refused) return false;
  if (nearest_ && !nearest_->finished()) {
    for (FrameBudget budget(30); !nearest_->finished() && budget.take_slice();) nearest_->step();
    ui.redraw();
  }
  const Run* const found = nearest_ ? nearest_->found() : nullptr;
  if (found != nullptr && added_.empty()) {
    const Puzzle puzzle = setter::bred_by(*found)->puzzle;
    for (int cell = 0; cell < std::ssize(order.fixed); ++cell) {
      if (puzzle.is_given(cell) && !order.pattern[cell] && order.fixed[cell] == kBlank)
        added_.push_back(cell);
    }
  }
  const std::string offer = found != nullptr
                                ? " " + nearest_->change_in_words() + " They are in orange."
                            : !nearest_            ? ""
                            : nearest_->finished() ? " Nothing near it works either."
                                                   : " Looking\u2026";
  callout(ui, column, refused->reason + offer, ui.theme.alert);
  if (refused->lacking == 0 ||
      !button_row(ui, column,
                  {{.label = found != nullptr ? "Use that shape" : "Find the nearest shape",
                    .look = Look::primary,
                    .disabled = nearest_ && found == nullptr,
                    .id = "Nearest"}}))
    return true;
  if (found == nullptr) {
    nearest_.emplace(order, another_seed(0));
  } else {
    ui.defer([&app, spec = found->spec()] { open_breeding(app, spec); });
  }
  return true;
}

void MakeTab::generate(App& app, Column& column) {
  Ui& ui = app.ui;
  heading(ui, column.row(28), "Making the puzzle\u2026");
  progress_bar(ui, column.row(24, 10), "Making the puzzle",
               static_cast<float>(generator_->progress()));
  if (button_row(ui, column, {{.label = "Cancel", .id = "Generate"}})) return generator_.reset();
  ui.redraw();
  for (FrameBudget budget(app.busy() ? 3 : 7); !generator_->result() && budget.take_slice();)
    generator_->step();
  if (const std::optional<Generated>& made = generator_->result()) {
    open_puzzle(app, made->puzzle, title_for(*made, recipe_.seed));
    app.close_dialogs();
  }
}

void MakeTab::draw(App& app, Column& column) {
  Ui& ui = app.ui;
  if (generator_) return generate(app, column);
  if (!begun_) begin(app);
  kind_and_size(app, column);
  const setter::Order before = whole_order();
  // The prompt for its givens, or another tab, may have changed it.
  if (const std::string stored = order_key(recipe_.shape) + host::recall(order_key(recipe_.shape));
      std::exchange(stored_, stored) != stored && can_breed()) {
    order_ = kept_order(recipe_.shape);
    editor_.remember(kept_order(recipe_.shape, ".before"), order_);
  }
  order_.diagonal = recipe_.variant.has_value();
  const setter::Order kept = order_;
  difficulty(app, column);
  if (can_breed() && fold(ui, column, "A shape, a number of givens or a technique", order_shown_))
    order_fields(app, column);
  if (order_ != kept && can_breed()) keep_order(order_);
  if (whole_order() != before) {
    nearest_.reset();
    added_.clear();
    ui.redraw();
  }
  column.gap(4);
  if (refusal(app, column)) return;

  const std::optional<int> pressed = button_row(
      ui, column,
      {{.label = breeds() ? "Breed it" : "Generate", .look = Look::primary, .id = "Generate"},
       {.label = "Print a booklet"}});
  if (pressed == 0 && breeds()) {
    ui.defer([&app, order = whole_order()] { open_breeding(app, order); });
  } else if (pressed == 0) {
    recipe_.seed = another_seed(recipe_.seed);
    generator_ = *Generator::make(recipe_);
  }
  if (pressed != 1) return;
  app.open(
      print_dialog(std::nullopt, "Sudoku", breeds() ? setter::Request(whole_order()) : recipe_));
}

}  // namespace evodoku
