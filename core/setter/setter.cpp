#include "setter/setter.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "encodings/model.hpp"
#include "encodings/presets.hpp"
#include "setter/breeder.hpp"

namespace evodoku::setter {
namespace {

using Form = InstanceKey::Form;

constexpr std::array<InstanceKey, 7> kKeys = {
    {{"pattern", "Shape",
      "heart, diamond, a letter, a digit or none; or every cell, with . for a blank and x for a "
      "given.",
      Form::text},
     {"fixed", "Fixed givens", "Every cell, with . for a blank.", Form::text},
     {"givens", "Givens", "Any beyond the shape's go wherever evolution puts them."},
     {"difficulty", "Difficulty", "How hard a person finds it.", Form::choice,
      "any easy medium hard extreme"},
     {"technique", "Technique", "The hardest that it needs, such as X-wing.", Form::text},
     {"variant", "Kind", "The rules.", Form::choice, "plain diagonal"},
     {"boxes", "Boxes", "Rows by columns, such as 2x3 for a 6x6.", Form::text}}};

OwnSettings own_settings() {
  OwnSettings own = settings_of_integers();
  own.crossovers.push_back(
      {"band",
       "One band or stack comes from the second parent, whose digits are first renamed to agree "
       "most with the first's. What would clash is filled afresh."});
  own.mutations.insert(
      own.mutations.end() - 1,
      {"refill",
       "One to three givens are blanked, and filled again with digits that logic allows."});
  std::ranges::find(own.later, "local-search", &Setting::key)->help =
      "Moves that each child gets before it is judged. A move is a refill, which is kept if it "
      "does "
      "no harm. Its last digit is the best for that cell, unless that would make it too easy.";
  return own;
}

std::vector<int> whole(GenesView genes) {
  std::vector<int> digits(genes.size());
  std::ranges::transform(genes, digits.begin(), [](double gene) { return static_cast<int>(gene); });
  return digits;
}

/// With the plain Candidates, and at 0 by the exact solver and the grader.
Account account(const Layout& layout, GenesView genes) {
  const std::vector<int> digits = whole(genes);
  const int total = measure(layout, Marks(layout.frame), digits);
  if (total == layout.hopeless())
    return {1.0 * total,
            "These givens contradict each other, or are not those ordered, which counts as " +
                with_commas(total) + "."};
  const Puzzle puzzle = *layout.frame.with(layout.grid_of(digits));
  if (total == 0 && !fills(layout.order, puzzle))
    return {1, "The exact solver does not confirm it."};
  if (total == 0)
    return {0, "The exact solver finds one solution. The grader finds it " +
                   std::string(to_string(grade_of(puzzle).grade)) + ": it needs " +
                   std::string(grade_of(puzzle).technique) + "."};
  constexpr std::array kLogic = {"Singles", "Singles and locked candidates",
                                 "Singles, locked candidates and pairs"};
  const std::string number = with_commas(total);
  if (layout.lowest == 0 && layout.order.need == nullptr)
    return {1.0 * total, std::string(kLogic[static_cast<int>(layout.logic)]) + " leave " + number +
                             " candidates in the undecided cells. With none, it has one solution."};
  if (layout.order.grade == Grade::extreme)
    return {1.0 * total, "It scores " + number +
                             ", for having too many solutions or for leaving too little once the "
                             "techniques run out."};
  return {1.0 * total, "It scores " + number +
                           ": the candidates that the allowed techniques leave, and more if it "
                           "does not need the hardest."};
}

/// How much of each cell is undecided, from 0 to 1.
std::vector<double> doubt_in(const Layout& layout, const Grid& grid) {
  const Result<Puzzle> puzzle = layout.frame.with(grid);
  std::vector<double> shares(grid.size(), 1);
  if (!puzzle) return shares;
  Grader grader(*puzzle, std::min(layout.highest, rung_count() - 1));
  while (grader.step()) {
  }
  const bool is_unique =
      (layout.counts || layout.highest == rung_count()) && fills(layout.order, *puzzle);
  for (int cell = 0; cell < std::ssize(grid) && !grader.marks().contradicted(); ++cell)
    shares[cell] = is_unique ? 0 : 1.0 * std::popcount(grader.marks().at(cell)) / puzzle->size();
  return shares;
}

Picture picture(const Layout& layout, GenesView genes) {
  using enum Picture::Ink;
  using Shape = Picture::Shape;
  const BoxShape shape = layout.order.shape;
  const int size = shape.size();
  const Grid grid = layout.grid_of(whole(genes));
  const std::vector<double> doubt =
      genes.empty() ? std::vector<double>(grid.size()) : doubt_in(layout, grid);
  const bool adds = layout.drawn > 0 && layout.order.extra > 0;
  Picture made = {.legend = adds ? "Dots: undecided. Orange: added" : "Dots: undecided cells"};
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    const int row = cell / size;
    const Picture::Area area = {1.0 * (cell % size) / size, 1.0 * row / size, 1.0 / size,
                                1.0 / size};
    const auto gene =
        static_cast<int>(std::ranges::find(layout.cells, cell) - layout.cells.begin());
    const bool is_fixed = layout.order.fixed[cell] != kBlank;
    if (grid[cell] != kBlank || layout.order.pattern[cell])
      made.shapes.push_back({.area = area.inset(0.04), .ink = well, .gene = is_fixed ? -1 : gene});
    if (grid[cell] != kBlank) {
      const Picture::Ink evolved = adds && !layout.order.pattern[cell] ? second : accent;
      made.shapes.push_back({Shape::Form::text, area.inset(0.15), is_fixed ? ink : evolved, -1,
                             std::string(1, symbol_of(grid[cell]))});
    } else if (doubt[cell] > 0) {
      const double radius = (0.07 + 0.2 * doubt[cell]) / size;
      made.shapes.push_back(
          {Shape::Form::disc, {area.x + area.w / 2, area.y + area.h / 2, radius, radius}, muted});
    }
  }
  for (int line = 1; line < size; ++line) {
    const double at = 1.0 * line / size;
    if (line % shape.rows == 0) made.shapes.push_back({Shape::Form::line, {0, at, 1, at}, muted});
    if (line % shape.columns == 0)
      made.shapes.push_back({Shape::Form::line, {at, 0, at, 1}, muted});
  }
  if (layout.order.diagonal)
    made.shapes.insert(made.shapes.begin(), {{Shape::Form::line, {0, 0, 1, 1}, well},
                                             {Shape::Form::line, {1, 0, 0, 1}, well}});
  return made;
}

std::vector<Field> fields(const Layout& layout, GenesView genes) {
  const Grid grid = layout.grid_of(whole(genes));
  // Givens that fall short are no puzzle, and must not be taken for one.
  if (account(layout, genes).total > 0) return {{"puzzle", {}}};
  return {{"puzzle", to_line(grid)}};
}

bool is_plain_9x9(const Order& order) { return order.shape == BoxShape() && !order.diagonal; }

/// Of a birth, as Problem::Facts has it.
int weight_of(const Layout& layout) {
  const auto cells = static_cast<int>(layout.order.fixed.size());
  const int by_logic = is_plain_9x9(layout.order) ? (layout.counts ? 6000 : 3500)
                                                  : cells * cells * (layout.order.diagonal ? 8 : 3);
  const bool is_graded = layout.order.need != nullptr || layout.order.grade > Grade::medium;
  return by_logic + (is_graded ? 2 * cells * cells : 0);
}

void tune(const Layout& layout, std::string_view preset, Settings& settings) {
  constexpr std::uint64_t kTenSeconds = 7'000'000'000;
  settings.mutation_rate = Rate::percent(100);
  settings.crossover_rate = Rate::percent(20);
  settings.on_stall = OnStall::restart;
  settings.stall = settings.population == 1 ? 2000 : 100;
  if (preset == "cellular") settings.population = 100;
  if (preset == "memetic") {
    settings.population = 9;
    settings.structure = Structure::torus;
    settings.replacement = Replacement::parent;
    settings.crossover_rate = Rate::percent(50);
    // A rare technique turns up only after much drifting among equals.
    settings.local_search = layout.lowest > top_rung(Grade::medium) ? 200 : 50;
    settings.stall = 30;
    // So does a sparse pattern that can hold a puzzle at all.
    if (layout.order.extra > layout.drawn &&
        layout.order.givens() * 4 <= std::ssize(layout.order.fixed)) {
      settings.local_search = 500;
      settings.stall = 100;
    }
  }
  if (preset == "annealing") settings.stall = 20'000;
  settings.max_evaluations =
      100 * std::max<std::uint64_t>(
                2, kTenSeconds / weight_of(layout) / (1 + 2 * settings.local_search) / 100);
}

template <typename M>
Model<int> model_of(const std::shared_ptr<const Layout>& layout, M frame) {
  using Genome = std::span<int>;
  const auto breeder = std::make_shared<const Breeder<M>>(layout, std::move(frame));
  Representation<int> genome =
      integers(static_cast<int>(layout->cells.size()), layout->order.extra > 0 ? 0 : 1,
               layout->order.shape.size());
  genome.randomise = [=](Genome genes, Rng& rng) { breeder->randomise(genes, rng); };
  // The best digit makes a full pattern too easy.
  const bool is_sparse = layout->order.givens() < usual_givens(layout->order.shape) * 5 / 6;
  genome.nudge = [=, greedy = layout->lowest == 0 || is_sparse](Genome genes,
                                                                ga::Context& context) {
    breeder->mutate(genes, greedy, context);
  };
  genome.usual_crossover = "band";
  genome.usual_mutation = "refill";
  genome.distance_unit = "cell";
  genome.weight = weight_of(*layout);
  return {
      .representation = std::move(genome),
      .evaluate = [=](std::span<const int> genes) { return breeder->evaluate(genes); },
      .own_crossover = [=](std::span<const int> first, std::span<const int> second, Genome child,
                           ga::Context& context) { breeder->cross(first, second, child, context); },
      .own_mutation = [=](Genome genes,
                          ga::Context& context) { breeder->mutate(genes, false, context); }};
}

Bands bands_of(GridView givens) {
  Bands bands;
  for (int cell = 0; cell < std::ssize(givens); ++cell) {
    if (givens[cell] != kBlank) bands.place(cell, givens[cell]);
  }
  return bands;
}

Result<AnyProblem> read(const ProblemKind& /*kind*/, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  const Result<Order> order = take_order(parameters);
  return order ? problem_for(*order) : order.error();
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {
      "setter",
      "Make a puzzle",
      "Find digits for a shape, so that it is a Sudoku with one solution.",
      kKeys,
      table_of<own_settings>,
      read,
      "memetic",
      "cellular"};
  return kKind;
}

Result<AnyProblem> problem_for(const Order& order) {
  if (const std::optional<Refusal> refusal = refusal_of(order)) return Error{refusal->reason};
  const auto layout = std::make_shared<const Layout>(order);
  std::vector<Parameter> keys = keys_of(order);
  keys.insert(keys.begin(), {"problem", std::string(kind().name)});
  const bool counts_candidates = layout->lowest == 0 && order.need == nullptr;
  return make_problem(
      {.kind = &kind(),
       .parameters = std::move(keys),
       .objective = {.name = counts_candidates ? "candidates" : "penalty",
                     .minimised = true,
                     .target = 0,
                     .target_is_best = true},
       .nouns = {"puzzle", "given", "given"},
       .details = details_of(order),
       .account = [=](GenesView genes) { return account(*layout, genes); },
       .picture = [=](GenesView genes, auto /*others*/) { return picture(*layout, genes); },
       .tune = [=](std::string_view preset,
                   Settings& settings) { tune(*layout, preset, settings); },
       .fields = [=](GenesView genes) { return fields(*layout, genes); }},
      is_plain_9x9(order) ? model_of(layout, bands_of(order.fixed))
                          : model_of(layout, Marks(layout->frame)));
}

std::optional<Order> order_in(const Problem& problem) {
  if (&problem.kind() != &kind()) return std::nullopt;
  std::vector<Parameter> keys = problem.parameters();
  return *take_order(keys);
}

Sheet givens_of(const Order& order, GenesView genes) {
  Sheet sheet = order.frame();
  sheet.givens = Layout(order).grid_of(whole(genes));
  return sheet;
}

}  // namespace evodoku::setter
