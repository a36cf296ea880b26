#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "base/digest.hpp"
#include "problem/objective.hpp"

namespace evodoku {

/// What has been worked out for the latest few genomes. The page asks in every frame, and Python is
/// slow.
template <typename T>
class Memo {
 public:
  T of(GenesView genes, const auto& work_out) const {
    constexpr std::size_t kMost = 128;
    Digest digest;
    digest.add(genes);
    if (const auto found = known_.find(digest.value()); found != known_.end()) return found->second;
    if (known_.size() == kMost) known_.clear();
    return known_[digest.value()] = work_out();
  }

 private:
  mutable std::map<std::uint64_t, T> known_;
};

}  // namespace evodoku
