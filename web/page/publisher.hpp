#pragma once

#include <optional>
#include <string>
#include <utility>

#include "app/app.hpp"
#include "platform/host.hpp"

namespace evodoku {

/// Keeps the address bar, the tab's title and the live region in step with the app.
class Publisher {
 public:
  void publish(App& app, bool dark);
  /// The user changed the address, so it must be written again even if the run is the same.
  void forget_address() { address_ = {}; }

 private:
  void keep_problem(const App& app, const std::string& link);

  host::Address address_;
  /// The user's problem, and its link unless that is the first visit's.
  const ProblemKind* kind_ = nullptr;
  std::string problem_link_;
  bool covered_ = false;
  std::optional<std::string> title_;
  std::optional<bool> dark_;
  /// The ended run whose outcome was read out, and its headline.
  std::optional<std::pair<RunSpec, std::string>> announced_;
};

}  // namespace evodoku
