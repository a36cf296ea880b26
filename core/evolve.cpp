// The public interface's functions for any problem. evodoku.cpp has Sudoku's.

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "encodings/model.hpp"
#include "evodoku.hpp"
#include "session/solve.hpp"
#include "settings/request.hpp"

namespace evodoku {
namespace {

using Shape = OwnProblem::Genome;

Failure check_own(const OwnProblem& own) {
  constexpr int kLongest = 100'000;
  const int shortest = own.genome == Shape::tour ? 3 : own.genome == Shape::permutation ? 2 : 1;
  if (!own.objective) return Error{"The problem has no objective."};
  if (own.length < shortest || own.length > kLongest)
    return Error{"length must be from " + with_commas(shortest) + " to " + with_commas(kLongest) +
                 ", not " + std::to_string(own.length) + "."};
  const bool bounded = own.genome == Shape::integers || own.genome == Shape::reals;
  if (bounded && (own.low >= own.high || !std::isfinite(own.high - own.low)))
    return Error{"low must be below high, and both must be finite."};
  const auto is_small_whole = [](double bound) {
    return bound == std::floor(bound) && std::abs(bound) <= 1e9;
  };
  if (own.genome == Shape::integers && !(is_small_whole(own.low) && is_small_whole(own.high)))
    return Error{
        "For integers, low and high must be whole numbers of at most 1,000,000,000 in size."};
  return std::nullopt;
}

AnyProblem problem_from(const OwnProblem& own) {
  static const std::array<ProblemKind, 5> kinds = {
      {{.name = "bits", .table = table_of<settings_of_bits>},
       {.name = "integers", .table = table_of<settings_of_integers>},
       {.name = "permutation", .table = table_of<settings_of_permutations>},
       {.name = "tour", .table = table_of<settings_of_permutations>},
       {.name = "reals", .table = table_of<settings_of_reals>}}};
  const auto evaluate = [&own](auto genes) { return own.objective({genes.begin(), genes.end()}); };
  // The caller's function is all that there is to check a solution with.
  Description description = {
      .kind = &kinds[static_cast<int>(own.genome)],
      .objective = {"objective", own.minimise, own.target, false},
      .account = [evaluate](GenesView genes) { return Account{evaluate(genes)}; }};
  switch (own.genome) {
    case Shape::bits:
      return make_problem(std::move(description), Model<ga::Bit>{bits(own.length), evaluate});
    case Shape::integers:
      return make_problem(
          std::move(description),
          Model<int>{integers(own.length, static_cast<int>(own.low), static_cast<int>(own.high)),
                     evaluate});
    case Shape::permutation:
      return make_problem(std::move(description), Model<int>{permutations(own.length), evaluate});
    case Shape::tour:
      return make_problem(std::move(description), Model<int>{tours(own.length), evaluate});
    case Shape::reals: break;
  }
  return make_problem(std::move(description), own.length, {own.low, own.high}, evaluate);
}

std::vector<Parameter> keys_of(const EvolveOptions& options) {
  std::vector<Parameter> keys = {{"preset", options.preset},
                                 {"seed", options.seed ? std::to_string(*options.seed) : ""}};
  for (const auto& [key, value] : options.settings)
    keys.push_back({key, key == "instance" ? pack(value) : value});
  return keys;
}

/// `own` says that no link could hold the problem.
EvolveResult result_of(const Result<Link>& link, const EvolveOptions& options,
                       std::vector<std::string> warnings, bool own) {
  if (!link)
    return {.status = std::string(to_string(Status::invalid)),
            .error = link.error().message,
            .warnings = std::move(warnings)};
  Report report = solve_spec(link->spec, link->until, [&](const Run& run) {
    return !options.keep_going || options.keep_going({run.counters().generations,
                                                      run.counters().evaluations, run.objective()});
  });
  judge(report, *link->spec.problem, true);
  for (const Field& field : report.own) {
    if (own && field.name == "variables") report.genome = std::get<Genes>(field.value);
  }
  return {std::string(to_string(report.status)),
          std::string(to_string(report.stop_reason)),
          report.error,
          report.objective,
          report.genome,
          report.counters.generations,
          report.counters.evaluations,
          report.counters.moves,
          report.digest,
          own ? "" : report.link,
          std::move(warnings)};
}

}  // namespace

EvolveResult evolve(std::string_view problem_or_link, const EvolveOptions& options) {
  std::vector<std::string> warnings;
  const Result<Link> link = requested_run(problem_or_link, keys_of(options), warnings);
  return result_of(link, options, std::move(warnings), false);
}

EvolveResult evolve(const OwnProblem& problem, const EvolveOptions& options) {
  std::vector<std::string> warnings;
  const Failure failure = check_own(problem);
  const Result<Link> link =
      failure ? *failure
              : with_keys(Link(RunSpec(problem_from(problem))), keys_of(options), warnings);
  return result_of(link, options, std::move(warnings), true);
}

}  // namespace evodoku
