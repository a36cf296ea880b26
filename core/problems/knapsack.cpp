// The knapsack: pack the most value within a limit on weight.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"
#include "problems/knapsack_operators.hpp"

namespace evodoku::knapsack {
namespace {

constexpr std::array<InstanceKey, 4> kKeys = {
    {{"size", "Items", "From 2 to 10,000, with random weights and values."},
     kInstanceSeedKey,
     {"instance", "File",
      "A line with the count and the capacity, and then one with each item's value and weight.",
      InstanceKey::Form::file},
     kTargetKey}};

constexpr std::array<FlawKind, 1> kFlaws = {
    {{"overweight", "over capacity", "Weight over capacity"}}};

/// Its place in Settings::own.
constexpr std::size_t kPenalty = 0;
constexpr std::uint32_t kHarshestPenalty = 1'000'000'000;

OwnSettings own_settings() {
  OwnSettings own = settings_of_bits();
  own.first = {
      {.key = "constraint",
       .label = "Constraint",
       .help = "What becomes of a packing that weighs more than the capacity.",
       .field = field<&Settings::repair>(),
       .choices = {{"penalty", "It lives, but loses fitness for each unit of weight over."},
                   {"repair",
                    "Items of the least value for their weight come out until it fits. Then any "
                    "room is filled with those of the most."}},
       .live = false,
       .main = true},
      {.key = "penalty",
       .label = "Penalty",
       .help = "The fitness lost for each unit of weight over the capacity. If that is less than "
               "the weight is worth, overweight packings win.",
       .field = own_field<kPenalty>(),
       .kind = SettingKind::count,
       .max = kHarshestPenalty,
       .zero = "none",
       .when = {[](const Settings& s) { return !s.repair; }, "constraint is penalty"},
       .live = false,
       .main = true}};
  std::ranges::find(own.later, "local-search", &Setting::key)->help =
      "Moves that each child gets before it is judged. A move packs or unpacks a few items, "
      "mostly of borderline value for their weight, and is undone if it does harm.";
  return own;
}

struct Contents {
  int count = 0;
  std::int64_t value = 0;
  std::int64_t weight = 0;
};

Contents contents_of(const Instance& instance, GenesView packing) {
  Contents found;
  for (std::size_t i = 0; i < packing.size(); ++i) {
    if (packing[i] == 0) continue;
    ++found.count;
    found.value += instance.items[i].value;
    found.weight += instance.items[i].weight;
  }
  return found;
}

std::string weight_text(const Instance& instance, std::int64_t weight) {
  return format_number(instance.weight(weight));
}

Account account(const Instance& instance, GenesView packing) {
  const auto [count, value, weight] = contents_of(instance, packing);
  const bool fits = weight <= instance.capacity;
  return {fits ? instance.value(value) : 0,
          "It packs " + count_of(count, "item") + ", worth " +
              format_number(instance.value(value)) + ". The weight is " +
              weight_text(instance, weight) + ", which is " +
              (fits ? "within" : weight_text(instance, weight - instance.capacity) + " over") +
              " the capacity of " + weight_text(instance, instance.capacity) + "."};
}

/// A square for each item, larger if it is heavier, above a bar that fills to the capacity's mark.
Picture picture(const Instance& instance, GenesView packing) {
  using Ink = Picture::Ink;
  constexpr double kItemsHeight = 0.74;
  constexpr double kMark = 0.82;
  const auto heaviest = static_cast<double>(
      std::max<std::int64_t>(1, std::ranges::max(instance.items, {}, &Item::weight).weight));
  Picture made = {.legend = "Coloured is packed, larger is heavier"};
  made.shapes.reserve(instance.count() + 4);
  for (int i = 0; i < instance.count(); ++i) {
    // Tall tiles, which become square as the whole is flattened.
    Picture::Area tile = tile_of(i, instance.count(), 1, 1 / kItemsHeight);
    tile.y *= kItemsHeight;
    tile.h *= kItemsHeight;
    const double side = std::sqrt(static_cast<double>(instance.items[i].weight) / heaviest);
    made.shapes.push_back(
        {.area = tile.inset(instance.count() > 400 ? 0 : 0.5 - 0.45 * std::max(0.35, side)),
         .ink = packing.empty()   ? Ink::muted
                : packing[i] == 1 ? Ink::accent
                                  : Ink::well,
         .gene = i});
  }

  const std::int64_t weight = contents_of(instance, packing).weight;
  const bool fits = weight <= instance.capacity;
  const double share = static_cast<double>(std::min(weight, instance.capacity)) /
                       static_cast<double>(std::max<std::int64_t>({1, weight, instance.capacity}));
  // The least excess shows, and the greatest stays in the picture.
  const double filled = fits ? kMark * share : 1 - 0.85 * (1 - kMark) * share * share;
  made.shapes.push_back({.area = {0, 0.78, kMark, 0.1}, .ink = Ink::well});
  if (weight > 0)
    made.shapes.push_back({.area = {0, 0.78, filled, 0.1}, .ink = fits ? Ink::accent : Ink::alert});
  made.shapes.push_back({.area = {kMark, 0.76, 0.012, 0.14}});
  const std::string capacity = weight_text(instance, instance.capacity);
  made.shapes.push_back(
      {.form = Picture::Shape::Form::text,
       .area = {0, 0.92, 1, 0.07},
       .ink = fits ? Ink::ink : Ink::alert,
       .text = packing.empty() ? "capacity " + capacity
                               : "weight " + weight_text(instance, weight) + " of " + capacity});
  return made;
}

std::string items_in_python(const Instance& instance) {
  std::string values;
  std::string weights;
  for (const Item& item : instance.items) {
    values.append(format_exact(instance.value(item.value))).append(",");
    weights.append(format_exact(instance.weight(item.weight))).append(",");
  }
  return "list(zip((" + values + "), (" + weights + ")))";
}

/// Twice what a unit of weight is worth at best.
std::uint32_t firm_penalty(const Instance& instance) {
  double best = 0;
  for (const Item& item : instance.items) {
    if (item.weight > 0)
      best = std::max(best, instance.value(item.value) / instance.weight(item.weight));
  }
  return static_cast<std::uint32_t>(std::min<double>(2 * best + 1, kHarshestPenalty));
}

void tune(const Instance& instance, bool has_target, std::string_view preset, Settings& settings) {
  settings.own[kPenalty] = firm_penalty(instance);
  // With no target, about three seconds at most.
  if (!has_target) settings.max_evaluations = 1000 * std::min(5000, 2'000'000 / instance.count());
  if (preset == "memetic") {
    settings.repair = true;
    settings.local_search = 500;
    // Several short tries find the optimum more surely than one, so it restarts with no target too.
    settings.on_stall = OnStall::restart;
    settings.max_evaluations = has_target ? 300'000 : 2000 + instance.count() / 200 * 100;
  }
}

Model<ga::Bit> model(const std::shared_ptr<const Sack>& sack, const Settings& settings) {
  const double penalty = settings.own[kPenalty];
  Model<ga::Bit> made = {.representation = bits(sack->instance.count()),
                         .evaluate =
                             [sack](std::span<const ga::Bit> packing) {
                               return sack->instance.value(sack->total(packing).value);
                             },
                         .excess =
                             [sack](std::span<const ga::Bit> packing) {
                               const std::int64_t over =
                                   sack->total(packing).weight - sack->instance.capacity;
                               return sack->instance.weight(std::max<std::int64_t>(0, over));
                             },
                         .penalty = penalty,
                         .flaws = kFlaws,
                         .repair = settings.repair ? greedy_repair(sack) : nullptr,
                         .local_search = exchange_search(
                             sack, settings.repair ? std::nullopt : std::optional(penalty)),
                         .move_weight = 130};
  made.representation.weight = 100 + 2 * sack->instance.count();
  return made;
}

Result<Instance> read_instance(InstanceReader& reader, std::vector<std::string>& warnings) {
  const std::optional<std::string> file = reader.file();
  if (!file) {
    const int size = reader.count("size", 40, kFewestItems, kMostItems);
    return generate(size, reader.count("instance-seed", 1, 0, std::numeric_limits<int>::max()));
  }
  reader.refuse_beside("instance", {"size", "instance-seed"});
  if (reader.failure()) return *reader.failure();
  Result<Instance> instance = read_file(*file, warnings);
  if (instance) reader.keep_file(write_file(*instance));
  return instance;
}

Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& warnings) {
  InstanceReader reader(kind, parameters);
  const Result<Instance> given = read_instance(reader, warnings);
  if (!given) return given.error();
  const std::optional<double> target = reader.target(std::nullopt);
  if (reader.failure()) return *reader.failure();

  const auto sack = std::make_shared<const Sack>(*given);
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "value", .target = target, .whole = given->value_scale == 1},
       .nouns = {"packing", "item", "item"},
       .details = count_of(given->count(), "item"),
       .account = [sack](GenesView packing) { return account(sack->instance, packing); },
       .picture = [sack](GenesView packing,
                         auto /*others*/) { return picture(sack->instance, packing); },
       .tune =
           [=](std::string_view preset, Settings& settings) {
             tune(sack->instance, target.has_value(), preset, settings);
           },
       .fields =
           [sack](GenesView packing) {
             const Instance& instance = sack->instance;
             return std::vector<Field>{
                 {"weight", instance.weight(contents_of(instance, packing).weight)},
                 {"capacity", instance.weight(instance.capacity)}};
           },
       .checker = [sack] { return exact_solver(sack->instance); },
       .constants = {{"ITEMS", [sack] { return items_in_python(sack->instance); }},
                     {"CAPACITY",
                      [sack] {
                        return format_exact(sack->instance.weight(sack->instance.capacity));
                      }}}},
      [sack](const Settings& settings) -> AnyModel { return model(sack, settings); });
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {"knapsack",
                                        "Knapsack",
                                        "Pack the items of most value within a limit on weight.",
                                        kKeys,
                                        table_of<own_settings>,
                                        read};
  return kKind;
}

}  // namespace evodoku::knapsack
