#include "course/brief.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/digest.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"

namespace evodoku {
namespace {

Failure read_parts(std::string_view names, Brief& brief) {
  for (const std::string_view name : split(names, ',')) {
    const auto* const part =
        std::ranges::find(kParts, name, [](Part each) { return to_string(each); });
    if (part == kParts.end() && !name.empty())
      return Error{"write lists functions such as mutate, not " + quote(name) + "."};
    if (!name.empty() && !brief.asks_for(*part)) brief.parts.push_back(*part);
  }
  return std::nullopt;
}

Failure read_criterion(std::string_view pass, std::string_view within, Brief& brief) {
  if (pass.empty() || within.empty())
    return Error{"The link is cut short: its task lacks what it takes to pass."};
  const std::vector<std::string_view> counts = split(pass, ':');
  const std::optional<std::uint64_t> needed = parse_count(counts[0]);
  const std::uint64_t seeds = counts.size() == 2 ? parse_count(counts[1]).value_or(0) : 0;
  if (!needed || seeds == 0 || seeds > Brief::kMostSeeds || *needed > seeds)
    return Error{"pass must be like 7:10, with at most 100 seeds, not " + quote(pass) + "."};
  brief.needed = static_cast<int>(*needed);
  brief.seeds = static_cast<int>(seeds);
  brief.budget = parse_count(within).value_or(0);
  if (brief.budget > 0 && brief.budget <= Brief::kLargestBudget) return std::nullopt;
  return Error{"within must be a whole number from 1 to " + with_commas(Brief::kLargestBudget) +
               ", not " + quote(within) + "."};
}

}  // namespace

bool Brief::asks_for(Part part) const { return std::ranges::count(parts, part) > 0; }

Result<std::optional<Brief>> take_brief(std::vector<Parameter>& parameters) {
  const std::optional<std::string> packed = take(parameters, "task");
  const std::string packed_starter = take(parameters, "starter").value_or("");
  const std::string parts = take(parameters, "write").value_or("");
  const std::string pass = take(parameters, "pass").value_or("");
  const std::string within = take(parameters, "within").value_or("");
  if (!packed) {
    if (pass.empty()) return std::optional<Brief>();
    return Error{"The link is cut short: it lacks its task."};
  }
  const Result<std::string> task = unpack(*packed, Brief::kLongestText, "task");
  const Result<std::string> starter =
      packed_starter.empty() ? std::string()
                             : unpack(packed_starter, Script::kLongest, "starter code");
  if (!task || !starter) return task ? starter.error() : task.error();
  Brief brief = {printable(*task), printable(*starter)};
  if (Failure failure = read_parts(parts, brief)) return *failure;
  if (Failure failure = read_criterion(pass, within, brief)) return *failure;
  return std::optional(brief);
}

std::vector<Parameter> keys_of(const Brief& brief) {
  std::string parts;
  for (const Part part : brief.parts)
    parts.append(parts.empty() ? "" : ",").append(to_string(part));
  std::vector<Parameter> keys = {
      {"pass", std::to_string(brief.needed) + ":" + std::to_string(brief.seeds)},
      {"within", std::to_string(brief.budget)},
      {"write", parts},
      {"starter", brief.starter.empty() ? "" : pack(brief.starter)},
      // Last, since no cut through it can go unnoticed.
      {"task", pack(brief.task)}};
  std::erase_if(keys, [](const Parameter& each) { return each.value.empty(); });
  return keys;
}

std::string identity_of(const Brief& brief, const Problem& problem) {
  Digest digest;
  for (const char c : write_fragment(problem.parameters()) + brief.starter)
    digest.add(static_cast<unsigned char>(c));
  for (const Part part : brief.parts) digest.add(static_cast<std::uint64_t>(part));
  return to_hex(digest.value(), 16);
}

std::string criterion_in_words(const Brief& brief, const Problem& problem) {
  const Objective& objective = problem.objective();
  const std::string budget = count_of(brief.budget, "evaluation");
  if (brief.needed == 0 || !objective.target)
    return "Your work will be run with " + count_of(brief.seeds, "seed") + ", for up to " + budget +
           " each.";
  return "To pass, " +
         (objective.target_is_best
              ? "solve it"
              : (brief.asks_for(Part::fitness) ? "reach the problem's own " : "reach ") +
                    std::string(objective.name) + " " + format_number(*objective.target)) +
         " within " + budget + " with " + with_commas(brief.needed) + " of " +
         count_of(brief.seeds, "seed") + ".";
}

}  // namespace evodoku
