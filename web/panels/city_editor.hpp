#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"

namespace evodoku {

/// A tour's cities, placed and dragged by hand. Each change is the user's problem at once, if it
/// leaves three.
class CityEditor {
 public:
  /// Draws nothing for a problem with no map.
  void draw(App& app, ui::Column& column, const AnyProblem& problem);

 private:
  using City = std::array<int, 2>;

  void by_pointer(App& app, const ui::Rect& map, const ui::Response& response);
  void by_keys(App& app);
  void remember();
  void apply(App& app);
  void load(App& app, const AnyProblem& problem);

  /// The problem that the cities were last in step with.
  std::optional<AnyProblem> shown_;
  /// Where its last change is stored. The next takes its place there.
  std::string stored_at_;
  std::vector<City> cities_;
  std::vector<std::pair<std::vector<City>, AnyProblem>> past_;
  std::optional<int> chosen_;
  /// Where the chosen city was when the pointer took hold of it. Beyond the map if that made it.
  std::optional<City> held_from_;
};

}  // namespace evodoku
