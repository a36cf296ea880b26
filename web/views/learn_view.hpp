#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "learn/lessons.hpp"

namespace evodoku {

struct Learning {
  /// Null on the list of lessons.
  const Lesson* lesson = nullptr;
  int step = 0;
  /// That step, with the learner's code in its runs.
  LessonStep now;
  /// Whether that code is the learner's, and has passed the check.
  bool passed = false;
  /// What the learner has made of the step's change so far.
  std::optional<Assignment> tried;
  /// By lesson name: the prediction made, and the furthest step reached, counting from 1. The last
  /// step counts only once it is finished.
  std::map<std::string, int> predictions;
  std::map<std::string, int> reached;
};

std::span<const Lesson> lessons();

/// The lessons. They have a run of their own, which leaves the user's alone. learn_screen.cpp draws
/// it.
class LearnView : public View {
 public:
  LearnView() : View("learn", "Learn") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  bool shows_run() const override { return true; }
  Desk* own_desk() override { return &desk_; }

  /// Sets up the step's run, and records the progress.
  void go_to_step(App& app, const Lesson& lesson, int step);

  /// Runs the step's run again from generation 0 with this change, beside the curve without it.
  Failure try_change(App& app, const Assignment& change);
  void predict(int option);
  /// Marks the lesson as done, and goes on to the next or else to the list.
  void finish_lesson(App& app);
  /// Checks the learner's code, and runs it if it passes.
  void try_code(App& app);

  Learning learning;

 private:
  /// Another tab may have got further meanwhile.
  void recall_progress();
  void reach(int steps);

  Desk desk_;
  bool code_was_locked_ = false;
};

// A step's three parts.
/// Its words, and its question, change or code. Returns whether the learner has done that.
bool lesson_words(App& app, LearnView& view, ui::Column& column, ui::Type type);
void lesson_exhibits(App& app, const LessonStep& step, ui::Rect room);
void lesson_bar(App& app, LearnView& view, ui::Rect row, bool task_done);

Dialog glossary_dialog();

}  // namespace evodoku
