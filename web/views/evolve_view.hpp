#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "views/breeding_card.hpp"

namespace evodoku {

/// The user's problem and its run.
class EvolveView : public View {
 public:
  EvolveView() : View("evolve", "Evolve") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  std::optional<Sheet> sheet(const App& app) const override;
  bool shows_run() const override { return true; }

 private:
  bool all_settings_shown_ = false;
  bool task_shown_ = true;
  BreedingCard breeding_;
  /// Until then, a first visit shows the first screen.
  bool welcomed_ = false;
};

/// Shows it in Evolve, with the settings that are there; or in Play, if that is on screen or the
/// puzzle comes with progress.
void open_puzzle(App& app, const Sheet& sheet, std::string_view title,
                 std::vector<std::string> warnings = {});
inline void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title) {
  open_puzzle(app, sheet_of(puzzle), title);
}

}  // namespace evodoku
