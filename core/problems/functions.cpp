// Four standard functions of real variables, each with a lowest value of 0.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numbers>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"

namespace evodoku::functions {
namespace {

using Form = Picture::Shape::Form;
using Ink = Picture::Ink;

struct Function {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  ga::Bounds bounds;
  /// Every variable has this value at the lowest point.
  double optimum = 0;
  int least_size = 1;
  /// In portable arithmetic, since runs depend on it.
  double (*evaluate)(GenesView x) = nullptr;
  /// As the textbook has it.
  Account (*account)(GenesView x) = nullptr;
  /// Of the relief. It spreads out the values between which the function's shape lies.
  double (*height)(double value) = [](double value) { return value; };
  double target = 0.001;
  /// Of a Gaussian mutation.
  Rate step = Rate::percent(2);
  /// Whether the variables must move together, so that only many short steps get anywhere.
  bool coupled = false;

  /// From 0 to 1 across the bounds, and back.
  double share_of(double x) const { return (x - bounds.low) / bounds.width(); }
  double at(double share) const { return bounds.low + share * bounds.width(); }
};

// Pictures.

template <const Function& kFunction>
std::shared_ptr<const Picture::Relief> relief_of() {
  static const auto relief = [] {
    constexpr int kSide = 393;  // Six for each ripple of Ackley's.
    std::vector<float> heights;
    heights.reserve(std::size_t{kSide} * kSide);
    for (int row = 0; row < kSide; ++row) {
      for (int column = 0; column < kSide; ++column) {
        const std::array point = {kFunction.at((column + 0.5) / kSide),
                                  kFunction.at(1 - (row + 0.5) / kSide)};
        heights.push_back(static_cast<float>(kFunction.height(kFunction.evaluate(point))));
      }
    }
    const float highest = std::ranges::max(heights);
    for (float& height : heights) height /= highest;
    return std::make_shared<const Picture::Relief>(Picture::Relief{kSide, std::move(heights)});
  }();
  return relief;
}

/// The optimum is a cross, the population discs and the individual a ring. `place` gives the x and
/// the y of a point.
void mark_points(const Function& function, GenesView genes, std::span<const Genes> others,
                 auto place, Picture& made) {
  constexpr double kArm = 0.022;
  const auto [x, y] = place(std::array{function.optimum, function.optimum});
  made.shapes.push_back({Form::line, {x - kArm, y - kArm, x + kArm, y + kArm}});
  made.shapes.push_back({Form::line, {x - kArm, y + kArm, x + kArm, y - kArm}});
  const auto mark = [&](Form form, GenesView point, double radius, Ink ink) {
    const auto [across, down] = place(point);
    made.shapes.push_back({form, {across, down, radius}, ink});
  };
  for (const Genes& other : others) mark(Form::disc, other, 0.008, Ink::alert);
  if (!genes.empty()) mark(Form::ring, genes, 0.03, Ink::ink);
}

Picture curve(const Function& function, GenesView genes, std::span<const Genes> others) {
  constexpr int kPieces = 400;
  std::array<double, kPieces + 1> values{};
  for (int i = 0; i <= kPieces; ++i)
    values[i] = function.evaluate(std::array{function.at(1.0 * i / kPieces)});
  const auto place = [&, highest = std::ranges::max(values)](GenesView point) {
    return std::pair(0.04 + 0.92 * function.share_of(point[0]),
                     0.92 - 0.84 * function.evaluate(point.first(1)) / highest);
  };
  Picture made;
  for (int i = 0; i < kPieces; ++i) {
    const auto [x, y] = place(std::array{function.at(1.0 * i / kPieces)});
    const auto [to_x, to_y] = place(std::array{function.at((i + 1.0) / kPieces)});
    made.shapes.push_back({Form::line, {x, y, to_x, to_y}, Ink::accent});
  }
  mark_points(function, genes, others, place, made);
  return made;
}

/// A bar for each variable, from the optimum to its value. Its length is the square root of that
/// distance, so that the last small errors still show.
Picture bars(const Function& function, int size, GenesView genes, std::span<const Genes> others) {
  constexpr double kMargin = 0.14;
  constexpr int kMostDiscs = 1500;
  const auto rise = [&](double x) {
    return std::copysign(std::sqrt(std::abs(x - function.optimum)), x - function.optimum);
  };
  const auto y_of = [&, top = rise(function.bounds.high), foot = rise(function.bounds.low)](
                        double x) { return 0.04 + 0.92 * (top - rise(x)) / (top - foot); };
  const double level = y_of(function.optimum);
  const double width = (1 - kMargin) / size;
  Picture made = {.legend = "Each bar: a variable's error"};
  for (const double x : {function.bounds.low, function.optimum, function.bounds.high}) {
    made.shapes.push_back({.form = Form::text,
                           .area = {0, y_of(x) - 0.02, kMargin - 0.01, 0.04},
                           .ink = Ink::muted,
                           .text = format_number(x)});
  }
  for (int i = 0; i < size; ++i) {
    const double left = kMargin + (i + 0.12) * width;
    made.shapes.push_back({Form::box, {left, 0.04, 0.76 * width, 0.92}, Ink::well});
    if (!genes.empty()) {
      const double y = y_of(genes[i]);
      made.shapes.push_back(
          {Form::box,
           {left, std::min(y, level) - 0.006, 0.76 * width, std::abs(y - level) + 0.012},
           Ink::accent,
           i});
    }
    for (std::size_t k = 0; k < others.size(); k += 1 + others.size() * size / kMostDiscs) {
      made.shapes.push_back({Form::disc,
                             {left + 0.38 * width, y_of(others[k][i]), std::min(0.005, width / 4)},
                             Ink::muted});
    }
  }
  made.shapes.push_back({Form::line, {kMargin, level, 1, level}});
  return made;
}

template <const Function& kFunction>
Picture picture(int size, GenesView genes, std::span<const Genes> others) {
  if (size == 1) return curve(kFunction, genes, others);
  if (size > 2) return bars(kFunction, size, genes, others);
  const auto place = [](GenesView point) {
    return std::pair(kFunction.share_of(point[0]), 1 - kFunction.share_of(point[1]));
  };
  Picture made = {.relief = relief_of<kFunction>(),
                  .legend = "Bluer is higher. \u00D7 is the lowest"};
  mark_points(kFunction, genes, others, place, made);
  return made;
}

// The functions.

double sum_of_squares(GenesView x) {
  double sum = 0;
  for (const double each : x) sum += each * each;
  return sum;
}

double sum_of_cosines(GenesView x) {
  double sum = 0;
  for (const double each : x) sum += portable::cos_of_turns(each);
  return sum;
}

constexpr Function kSphere = {
    .name = "sphere",
    .label = "Sphere",
    .help = "Find the bottom of one smooth bowl.",
    .bounds = {-5.12, 5.12},
    .evaluate = sum_of_squares,
    .account = [](GenesView x) -> Account {
      double total = 0;
      for (const double each : x) total += std::pow(each, 2);
      return {total, "The squares of the variables add up to " + format_number(total) + "."};
    },
    .height = [](double value) { return std::sqrt(value); },
    .target = 1e-6};  // Chance alone soon comes within 0.001.

constexpr Function kRastrigin = {
    .name = "rastrigin",
    .label = "Rastrigin",
    .help = "Find the lowest of the many pits in a bowl.",
    .bounds = {-5.12, 5.12},
    .evaluate =
        [](GenesView x) {
          return sum_of_squares(x) + 10 * (static_cast<double>(x.size()) - sum_of_cosines(x));
        },
    .account = [](GenesView x) -> Account {
      double bowl = 0;
      double ripples = 0;
      for (const double each : x) {
        bowl += std::pow(each, 2);
        ripples += 10 - 10 * std::cos(2 * std::numbers::pi * each);
      }
      return {bowl + ripples, "The squares of the variables add up to " + format_number(bowl) +
                                  ". Ripples, which vanish at whole numbers, add " +
                                  format_number(ripples) + "."};
    },
    .step = Rate::percent(8)};  // The next pit is a tenth of the range away.

constexpr Function kRosenbrock = {
    .name = "rosenbrock",
    .label = "Rosenbrock",
    .help = "Follow a narrow, curved valley to its lowest point.",
    .bounds = {-2.048, 2.048},
    .optimum = 1,
    .least_size = 2,
    .evaluate =
        [](GenesView x) {
          double sum = 0;
          for (std::size_t i = 1; i < x.size(); ++i) {
            const double across = x[i] - x[i - 1] * x[i - 1];
            const double along = 1 - x[i - 1];
            sum += 100 * across * across + along * along;
          }
          return sum;
        },
    .account = [](GenesView x) -> Account {
      double walls = 0;
      double floor = 0;
      for (std::size_t i = 0; i + 1 < x.size(); ++i) {
        walls += 100 * std::pow(x[i + 1] - std::pow(x[i], 2), 2);
        floor += std::pow(x[i] - 1, 2);
      }
      return {walls + floor,
              "On the valley's floor each variable is the square of the one before. Being off it "
              "costs " +
                  format_number(walls) + ", and being away from 1 costs " + format_number(floor) +
                  "."};
    },
    .height = [](double value) { return std::log1p(value); },
    .step = Rate::percent(1),
    .coupled = true};

constexpr Function kAckley = {
    .name = "ackley",
    .label = "Ackley",
    .help = "Find the one deep hole in a rippled plain.",
    .bounds = {-32.768, 32.768},
    .evaluate =
        [](GenesView x) {
          const auto size = static_cast<double>(x.size());
          return 20 * (1 - portable::exp(-0.2 * std::sqrt(sum_of_squares(x) / size))) +
                 std::numbers::e * (1 - portable::exp(sum_of_cosines(x) / size - 1));
        },
    .account = [](GenesView x) -> Account {
      double square = 0;
      double cosine = 0;
      for (const double each : x) {
        square += std::pow(each, 2) / static_cast<double>(x.size());
        cosine += std::cos(2 * std::numbers::pi * each) / static_cast<double>(x.size());
      }
      const double funnel = 20 - 20 * std::exp(-0.2 * std::sqrt(square));
      const double ripples = std::max(0.0, std::numbers::e - std::exp(cosine));
      return {funnel + ripples, "The distance from the centre costs " + format_number(funnel) +
                                    ". Ripples, which vanish at whole numbers, add " +
                                    format_number(ripples) + "."};
    },
    .height = [](double value) { return value * value; },
    .step = Rate::percent(1)};

void tune(const Function& function, int size, std::string_view preset, Settings& settings) {
  settings.step_size = function.step;
  settings.max_evaluations = 2'000'000;
  if (preset == "memetic") {
    const int moves = function.coupled ? std::min(7 * size * size, 6000) : 20 * size;
    allow_moves(settings, moves, 60 + size * (function.coupled ? 2 : 10));
    settings.stall = 50;
  } else if (settings.population > 1) {
    // Crossover's steps shrink as the population draws together, and a mutation's do not. So most
    // children must be spared one.
    settings.gene_rate = {Rate::percent(15).millionths / size};
    settings.stall = 200 + 20 * size;
    // So few variables would be settled in a blink.
    if (size <= 2) settings.tournament_size = 2;
  }
  if (function.coupled && size > 2 && preset != "memetic") {
    settings.step_size = {500};
    settings.gene_rate = {3 * Rate::kOne / size};
    settings.stall = std::max(settings.stall, 2000);
  }
}

template <const Function& kFunction>
Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  InstanceReader reader(kind, parameters);
  const int size = reader.count("size", 2, kFunction.least_size, 100);
  const std::optional<double> target = reader.target(kFunction.target);
  if (reader.failure()) return *reader.failure();
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "value", .minimised = true, .target = target, .whole = false},
       .nouns = {"point", "variable", "variable"},
       .details = count_of(size, "variable") + " from " + format_number(kFunction.bounds.low) +
                  " to " + format_number(kFunction.bounds.high),
       .account = kFunction.account,
       .picture = [size](GenesView genes,
                         auto others) { return picture<kFunction>(size, genes, others); },
       .tune = [size](std::string_view preset,
                      Settings& made) { tune(kFunction, size, preset, made); }},
      size, kFunction.bounds, kFunction.evaluate);
}

template <const Function& kFunction>
const ProblemKind& kind_of() {
  static constexpr std::array<InstanceKey, 2> kKeys = {
      {{"size", "Variables", kFunction.least_size == 1 ? "From 1 to 100." : "From 2 to 100."},
       kTargetKey}};
  static constexpr ProblemKind kKind = {
      kFunction.name, kFunction.label, kFunction.help, kKeys, table_of<settings_of_reals>,
      read<kFunction>};
  return kKind;
}

}  // namespace
}  // namespace evodoku::functions

namespace evodoku::sphere {
const ProblemKind& kind() { return functions::kind_of<functions::kSphere>(); }
}  // namespace evodoku::sphere

namespace evodoku::rastrigin {
const ProblemKind& kind() { return functions::kind_of<functions::kRastrigin>(); }
}  // namespace evodoku::rastrigin

namespace evodoku::rosenbrock {
const ProblemKind& kind() { return functions::kind_of<functions::kRosenbrock>(); }
}  // namespace evodoku::rosenbrock

namespace evodoku::ackley {
const ProblemKind& kind() { return functions::kind_of<functions::kAckley>(); }
}  // namespace evodoku::ackley
