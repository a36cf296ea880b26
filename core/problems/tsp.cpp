// The travelling salesman: the shortest tour that visits every city once.

#include "problems/tsp.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"
#include "problems/tour_operators.hpp"

namespace evodoku::tsp {
namespace {

constexpr std::array<InstanceKey, 4> kKeys = {
    {{"size", "Cities", "From 3 to 1,000, scattered at random."},
     kInstanceSeedKey,
     {"instance", "File", "A TSPLIB file, or a line with x and y for each city.",
      InstanceKey::Form::file},
     kTargetKey}};

OwnSettings own_settings() {
  OwnSettings own = settings_of_permutations();
  own.crossovers.push_back(
      {"eax",
       "Edge assembly: a few roads of the first parent give way to the second's, and any loops are "
       "joined by short roads."});
  std::ranges::find(own.later, "local-search", &Setting::key)->help =
      "Moves of 2-opt that each child gets before it is judged. A move looks near one city for two "
      "roads that would be shorter if they traded ends. It stops once no city is left to look at.";
  return own;
}

Account account(const Instance& instance, GenesView tour) {
  double total = 0;
  int longest = 0;
  for (std::size_t i = 0; i < tour.size(); ++i) {
    const int road =
        instance.distance(static_cast<int>(tour[i]), static_cast<int>(tour[(i + 1) % tour.size()]));
    total += road;
    longest = std::max(longest, road);
  }
  return {total, "Its " + count_of(tour.size(), "road") +
                     ", with the one back to the start, add up to " + format_number(total) +
                     ". The longest is " + with_commas(longest) + "."};
}

Picture picture(const std::vector<Point>& places, GenesView tour) {
  Picture made;
  made.shapes.reserve(tour.size() + places.size());
  for (int i = 0; i < std::ssize(tour); ++i) {
    const Point& from = places[static_cast<std::size_t>(tour[i])];
    const Point& to = places[static_cast<std::size_t>(tour[(i + 1) % tour.size()])];
    made.shapes.push_back(
        {Picture::Shape::Form::line,
         {from[0] / kMapSide, from[1] / kMapSide, to[0] / kMapSide, to[1] / kMapSide},
         Picture::Ink::accent,
         i});
  }
  const double radius = std::min(0.014, 0.08 / std::sqrt(static_cast<double>(places.size())));
  for (const Point& place : places)
    made.shapes.push_back(
        {Picture::Shape::Form::disc, {place[0] / kMapSide, place[1] / kMapSide, radius, radius}});
  return made;
}

void tune(int cities, bool has_target, std::string_view preset, Settings& settings) {
  const auto allow_thousands = [&](std::uint64_t count) {
    settings.max_evaluations = 1000 * count;
  };
  // With no target, each budget is about three seconds.
  if (!has_target)
    allow_thousands(settings.population == 1 ? 1'500'000 / (cities + 300)
                                             : 100'000 / (cities + 20));
  if (preset == "memetic") {
    // Edge assembly makes a child much like its first parent. If it competes with that one alone,
    // the population keeps the variety of roads on which the crossover lives.
    settings.population = 200;
    settings.replacement = Replacement::parent;
    settings.selection = Selection::random;
    settings.crossover = "eax";
    // 2-opt would mostly just undo an inversion.
    settings.mutation = "swap";
    settings.mutation_rate = Rate::percent(50);
    settings.local_search = 20 * cities;
    settings.stall = 50;
    allow_thousands((has_target ? 1'000'000 : 60'000) / cities);
  } else if (preset == "annealing") {
    // Few random inversions help, so it needs longer to cool than on other problems.
    settings.stall = std::clamp(2000 * cities, 20'000, 200'000);
    settings.temperature = Rate::percent(20);
    settings.cooling = {Rate::kOne - Rate::kOne / settings.stall};
  }
}

Result<Instance> read_instance(InstanceReader& reader, std::vector<std::string>& warnings) {
  if (const std::optional<std::string> file = reader.file()) {
    reader.refuse_beside("instance", {"cities", "size", "instance-seed"});
    if (reader.failure()) return *reader.failure();
    return read_file(*file, warnings);
  }
  if (const std::optional<std::string> placed = reader.text("cities")) {
    reader.refuse_beside("cities", {"size", "instance-seed"});
    return read_placed(*placed);
  }
  const int size = reader.count("size", 40, kFewestCities, kMostCities);
  return generate(size, reader.count("instance-seed", 1, 0, std::numeric_limits<int>::max()));
}

/// A larger table would not fit a script's memory.
std::string distances_in_python(const Instance& instance) {
  if (instance.count > 300)
    return "None\nraise ValueError('DISTANCES is there for up to 300 cities')";
  std::string text = "(";
  for (int from = 0; from < instance.count; ++from) {
    text += "(";
    for (int to = 0; to < instance.count; ++to)
      text.append(std::to_string(from == to ? 0 : instance.distance(from, to))).append(",");
    text += "),";
  }
  return text + ")";
}

Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& warnings) {
  InstanceReader reader(kind, parameters);
  Result<Instance> given = read_instance(reader, warnings);
  if (!given) return given.error();
  const auto instance = std::make_shared<const Instance>(std::move(*given));
  if (!instance->on_map) {
    reader.keep_file(write_file(*instance));
    if (reader.parameters().back().value.size() > kLongestWithInstance - kLongestLink)
      warnings.emplace_back("This table of distances is too long for a link that can be opened.");
  } else if (value_of(reader.parameters(), "size").empty()) {
    reader.keep("cities", write_placed(*instance));
  }
  const std::optional<double> target = reader.target(std::nullopt);
  if (reader.failure()) return *reader.failure();

  const int count = instance->count;
  const auto roads = std::make_shared<const Roads>(*instance);
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "length", .minimised = true, .target = target},
       .nouns = {"tour", "gene", "road"},
       .details = with_commas(count) + " cities",
       .account = [instance](GenesView tour) { return account(*instance, tour); },
       .picture = [places = lay_out(*instance)](GenesView tour,
                                                auto /*others*/) { return picture(places, tour); },
       .title = instance->name,
       .tune = [=](std::string_view preset,
                   Settings& settings) { tune(count, target.has_value(), preset, settings); },
       .constants = {{"DISTANCES", [instance] { return distances_in_python(*instance); }}}},
      Model<int>{.representation = tours(count),
                 .evaluate = [roads](std::span<const int> tour) { return roads->length_of(tour); },
                 .local_search = two_opt(roads),
                 .move_weight = 20,
                 .own_crossover = edge_assembly(roads)});
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {
      "tsp", "Travelling salesman",  "Find the shortest tour that visits every city once.",
      kKeys, table_of<own_settings>, read};
  return kKind;
}

std::vector<std::array<int, 2>> cities_on_map(const Problem& problem) {
  if (&problem.kind() != &kind()) return {};
  std::vector<Parameter> parameters = problem.parameters();
  std::vector<std::string> warnings;
  InstanceReader reader(kind(), parameters);
  const Result<Instance> instance = read_instance(reader, warnings);
  if (!instance || (instance->points.empty() && instance->display.empty())) return {};
  std::vector<std::array<int, 2>> cities;
  cities.reserve(instance->count);
  for (const Point& place : lay_out(*instance))
    cities.push_back({static_cast<int>(std::floor(place[0] + 0.5)),
                      static_cast<int>(std::floor(place[1] + 0.5))});
  return cities;
}

}  // namespace evodoku::tsp
