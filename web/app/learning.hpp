#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "learn/lessons.hpp"

namespace evodoku {

struct Learning {
  /// Null on the list of lessons.
  const Lesson* lesson = nullptr;
  int step = 0;
  /// By lesson name: the prediction made, and the furthest step reached, counting from 1.
  std::map<std::string, int> predictions;
  std::map<std::string, int> reached;
};

std::span<const Lesson> lessons();

/// Sets up the step's run and inspector, and records the progress.
void go_to_step(App& app, const Lesson& lesson, int step);
void restore_progress(Learning& learning);

std::string learn_address(const App& app);
Failure open_learn_link(App& app, std::string_view link);

}  // namespace evodoku
