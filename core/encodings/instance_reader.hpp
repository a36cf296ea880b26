#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/problem.hpp"

namespace evodoku {

constexpr InstanceKey kTargetKey = {
    "target", "Target",
    "A run that reaches this objective is solved. With none, it goes on until a limit."};
constexpr InstanceKey kInstanceSeedKey = {"instance-seed", "Instance seed",
                                          "Another number gives another instance of this size."};

/// Takes an instance's keys out of a link's, and spells them out for the links to come. After a bad
/// value it goes on with the default, so one look at failure() will do.
class InstanceReader {
 public:
  InstanceReader(const ProblemKind& kind, std::vector<Parameter>& parameters)
      : kind_(&kind), given_(&parameters), read_{{"problem", std::string(kind.name)}} {}

  int count(std::string_view key, int usual, int least, int most);
  /// The index among its InstanceKey's choices.
  int choice(std::string_view key);
  /// As the link has it. This one is spelt out only by keep().
  std::optional<std::string> text(std::string_view key) { return take(*given_, key); }
  /// The text of `instance`, as UTF-8 with lines that end in LF. Likewise.
  std::optional<std::string> file();
  void keep(std::string_view key, std::string value) {
    read_.push_back({std::string(key), std::move(value)});
  }
  void keep_file(std::string_view text);
  /// Call it last. A target that is just the usual one is not spelt out, so that it follows the
  /// size.
  std::optional<double> target(std::optional<double> usual);

  void fail(Error error) {
    if (!failure_) failure_ = std::move(error);
  }
  /// Fails if the link has one of these keys, which `other` makes pointless.
  void refuse_beside(std::string_view other, std::initializer_list<std::string_view> keys);

  const Failure& failure() const { return failure_; }
  const std::vector<Parameter>& parameters() const { return read_; }

 private:
  const ProblemKind* kind_;
  std::vector<Parameter>* given_;
  std::vector<Parameter> read_;
  Failure failure_;
};

}  // namespace evodoku
