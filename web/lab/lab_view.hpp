#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "lab/lab_state.hpp"

namespace evodoku {

class LabView : public View {
 public:
  LabView() : View("lab", "Lab") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view text, std::vector<std::string>& warnings) override;
  /// The history remembers that an experiment was in the archive, so that Back can miss it there.
  std::string storage_key() const override {
    return state.screen == LabScreen::results ? "lab" : "";
  }
  bool reopen(App& app, const std::string& key) override;

  LabState state;

 private:
  bool revisits_ = false;
};

}  // namespace evodoku
