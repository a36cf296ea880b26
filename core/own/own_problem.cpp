// A problem that is written in Python: GENOME, fitness, and perhaps TARGET, MINIMISE, draw and
// data.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"
#include "encodings/scripted_genome.hpp"
#include "own/own_picture.hpp"

namespace evodoku::own {
namespace {

constexpr std::string_view kExample = R"(# Twenty queens, none of which may attack another.
# Gene i is the row of the queen in column i.
N = 20
GENOME = ("permutation", N)
MINIMISE = True
TARGET = 0


def fitness(genome):
    rising = {row + i for i, row in enumerate(genome)}
    falling = {row - i for i, row in enumerate(genome)}
    return 2 * N - len(rising) - len(falling)


def draw(genome, pen):
    for i, row in enumerate(genome):
        for j in range(i % 2, N, 2):
            pen.box(i, j, colour="pale")
        pen.disc(i + 0.5, row + 0.5, 0.4, "green")
)";

constexpr std::array<InstanceKey, 2> kKeys = {
    {{"instance", "Data file",
      "Text of up to 200,000 bytes, which the code reads as DATA or with open().",
      InstanceKey::Form::file},
     kTargetKey}};

/// In the order of library/_problem.py.
enum class Form : std::uint8_t { bits, integers, permutation, tour, reals };

struct Genome {
  Form form = Form::bits;
  int length = 0;
  ga::Bounds bounds;
};

Result<AnyProblem> read(const ProblemKind& listed, std::vector<Parameter>& parameters,
                        std::vector<std::string>& warnings);

/// They share a name, but each genome has its own settings.
const ProblemKind& kind_of(Form form) {
  constexpr auto kMade = [](const SettingsTable& (*table)()) {
    return ProblemKind{"own", "Your own", "Any problem that you can write in ten lines of Python.",
                       kKeys, table,      read};
  };
  static constexpr std::array kKinds = {
      kMade(table_of<settings_of_bits>), kMade(table_of<settings_of_integers>),
      kMade(table_of<settings_of_permutations>), kMade(table_of<settings_of_reals>)};
  return kKinds[static_cast<int>(form) - (form >= Form::tour ? 1 : 0)];
}

std::string details_of(const Genome& genome) {
  const std::string range =
      " from " + format_number(genome.bounds.low) + " to " + format_number(genome.bounds.high);
  switch (genome.form) {
    case Form::bits: return count_of(genome.length, "bit");
    case Form::integers: return count_of(genome.length, "whole number") + range;
    case Form::permutation: return "a permutation of " + with_commas(genome.length);
    case Form::tour: return "a tour of " + with_commas(genome.length);
    case Form::reals: break;
  }
  return count_of(genome.length, "real number") + range;
}

AnyModel model_of(const Genome& genome) {
  switch (genome.form) {
    case Form::bits: return Model<ga::Bit>{bits(genome.length)};
    case Form::integers:
      return Model<int>{integers(genome.length, static_cast<int>(genome.bounds.low),
                                 static_cast<int>(genome.bounds.high))};
    case Form::permutation: return Model<int>{permutations(genome.length)};
    case Form::tour: return Model<int>{tours(genome.length)};
    case Form::reals: break;
  }
  return Model<double>{reals(genome.length, genome.bounds)};
}

/// Of a script's description. No comparison with a NaN holds.
bool is_sound(const std::vector<double>& numbers) {
  if (numbers.size() != 7) return false;
  const auto [form, length, low, high] = std::array{numbers[0], numbers[1], numbers[2], numbers[3]};
  return form >= 0 && form <= 4 && length >= std::clamp(form, 1.0, form == 4 ? 1.0 : 3.0) &&
         length <= 10'000 && low + (form == 1 ? 0.99 : 0) < high &&
         std::abs(low) + std::abs(high) <= (form == 1 ? 2e9 : 2e100);
}

/// What a few random genomes show. An error is left for a run to report.
struct Trial {
  GenomeShape shape{};
  bool whole = true;
  std::uint64_t steps_each = 0;
};

Trial try_out(const Script& script, const AnyModel& model) {
  constexpr int kTries = 4;
  return std::visit(
      [&]<typename Gene>(const Model<Gene>& typed) {
        Trial trial = {shape_of(typed.representation)};
        ga::Context context(1);
        std::vector<Gene> genes(trial.shape.length);
        for (int i = 0; i < kTries; ++i) {
          typed.representation.randomise(genes, context.rng);
          const double value =
              script.call(Part::fitness, trial.shape, {Genes(genes.begin(), genes.end())}, context)
                  .number;
          trial.whole = trial.whole && value == std::floor(value);
        }
        trial.steps_each = context.steps / kTries;
        return trial;
      },
      model);
}

/// Budgets that last a minute or so, however slow the fitness is.
void tune(std::uint64_t steps_each, Settings& settings) {
  std::uint64_t calls = 1'000'000;
  while (calls > 1000 && calls * steps_each > 1'000'000'000) calls /= 10;
  const std::uint64_t moves =
      std::min<std::uint64_t>(settings.local_search, std::max<std::uint64_t>(10, calls / 1000));
  settings.local_search = static_cast<int>(moves);
  settings.max_evaluations =
      moves == 0 ? calls : std::max<std::uint64_t>(1, calls / moves / 100) * 100;
}

Result<AnyProblem> read(const ProblemKind& listed, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  InstanceReader reader(listed, parameters);
  const std::optional<std::string> packed = reader.text("source");
  const Result<std::string> source =
      packed ? unpack(*packed, Script::kLongest, "problem") : std::string(kExample);
  if (!source) return source.error();
  Prelude prelude = {.data = reader.file().value_or(""), .is_problem = true};
  if (reader.failure()) return *reader.failure();
  if (prelude.data.size() > Script::kLongestData)
    return Error{"The data file is longer than " + count_of(Script::kLongestData, "byte") + "."};
  if (!prelude.data.empty()) prelude.code = "import _data\nopen = _data.opener(DATA)\n";

  const Script script(*source, Script::Dialect::second, prelude);
  if (script.empty()) return Error{"The problem has no code."};
  const Result<std::vector<double>> said = script.description();
  if (!said) return said.error();
  const std::vector<double>& numbers = *said;
  // A script can alter the library that checks these.
  if (!is_sound(numbers)) return Error{"GENOME cannot be read."};
  const Genome genome = {
      static_cast<Form>(numbers[0]), static_cast<int>(numbers[1]), {numbers[2], numbers[3]}};

  reader.keep("source", pack(script.source()));
  if (!prelude.data.empty()) reader.keep_file(prelude.data);
  const std::optional<double> target =
      reader.target(numbers[5] != 0 ? std::optional(numbers[6]) : std::nullopt);
  if (reader.failure()) return *reader.failure();

  AnyModel model = model_of(genome);
  const Trial trial = try_out(script, model);
  Description description = {
      .kind = &kind_of(genome.form),
      .parameters = reader.parameters(),
      .objective = {"fitness", numbers[4] != 0, target, trial.whole},
      .nouns = {.part = genome.form == Form::tour ? "road" : "gene"},
      .details = details_of(genome),
      .picture = [=](GenesView genes,
                     auto /*others*/) { return picture_of(script, trial.shape, genes); },
      .title = "Your problem",
      .tune = [=](std::string_view /*preset*/,
                  Settings& settings) { tune(trial.steps_each, settings); },
      .script = script,
      .prelude = std::move(prelude)};
  return genome.form == Form::reals
             ? make_problem(std::move(description), genome.length, genome.bounds, {})
             : make_problem(std::move(description), std::move(model));
}

}  // namespace

const ProblemKind& kind() { return kind_of(Form::permutation); }

}  // namespace evodoku::own
