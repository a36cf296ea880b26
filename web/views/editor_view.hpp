#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "edit/sketch.hpp"

namespace evodoku {

/// Typing a puzzle in. Whenever the givens do not clash the user's session follows them, so its
/// check is the live verdict and Solve needs nothing more. editor_screen.cpp draws it.
class EditorView : public View {
 public:
  EditorView() : View("edit", "") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  void resume(App& app) override;
  void leave(App& app) override;

  void begin(App& app, const Puzzle& puzzle, int cursor = 0);
  /// Makes a change to the sketch, and keeps it safe from a reload.
  void edit(App& app, const std::function<void(Sketch&)>& change);
  /// Returns to Evolve with the last puzzle that had no clash.
  static void end(App& app);

  /// Only while it is on screen.
  Sketch& sketch() { return *sketch_; }

 private:
  void load_sketch(App& app) const;

  std::optional<Sketch> sketch_;
};

}  // namespace evodoku
