#include "app/instance_shelf.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "app/shelf.hpp"
#include "base/digest.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

std::string instance_prefix(const ProblemKind& kind) {
  return "instance." + std::string(kind.name) + ".";
}

}  // namespace

std::string instance_key(const Problem& problem) {
  std::string own;
  for (const char* const key : {"instance", "cities", "text"})
    own += value_of(problem.parameters(), key);
  if (own.empty()) return "";
  Digest digest;
  for (const char c : own) digest.add(static_cast<unsigned char>(c));
  return instance_prefix(problem.kind()) + std::to_string(digest.value());
}

void keep_instance(App& app, const Problem& problem) {
  std::vector<Parameter> keys = problem.parameters();
  const std::string key = instance_key(problem);
  // A longer one would crowd out the games, and came from a file anyway.
  if (key.empty() || value_of(keys, "instance").size() > kLongestLink) return;
  const std::string text = value_of(keys, "text");
  keys.push_back({"title", !text.empty() ? quote(text)
                           : problem.title() == problem.kind().label
                               ? problem.details()
                               : problem.title() + ", " + problem.details()});
  Slot(key).save(app, write_fragment(keys));
}

std::vector<KeptInstance> kept_instances(const ProblemKind& kind) {
  std::vector<KeptInstance> all;
  for (std::string& key : host::keys_from(instance_prefix(kind))) {
    std::string link = host::recall(key);
    if (const Result<std::vector<Parameter>> keys = parse_fragment(link)) {
      all.push_back({std::move(key), std::move(link), value_of(*keys, "title"),
                     parse_count(value_of(*keys, "saved")).value_or(0)});
    }
  }
  std::ranges::sort(all, std::greater(), &KeptInstance::time);
  return all;
}

}  // namespace evodoku
