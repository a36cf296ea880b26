#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/app.hpp"

// Instances that the user has typed, placed or opened, in browser storage. A key is a hash of its
// instance, so neither a link nor another tab can overwrite one.

namespace evodoku {

struct KeptInstance {
  std::string key;
  /// As it is stored.
  std::string link;
  std::string title;
  /// Milliseconds since 1970.
  std::uint64_t time = 0;
};

/// Empty for a generated instance, which its size and seed bring back.
std::string instance_key(const Problem& problem);

void keep_instance(App& app, const Problem& problem);

/// The latest first.
std::vector<KeptInstance> kept_instances(const ProblemKind& kind);

}  // namespace evodoku
