#include "panels/problem_samples.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include <imgui.h>

#include "app/library.hpp"
#include "grids/sudoku_problem.hpp"
#include "portraits/portrayer.hpp"

namespace evodoku {
namespace {

Run sample_run(const ProblemKind& kind) {
  std::vector<Parameter> none;
  std::vector<std::string> ignored;
  Run run(RunSpec(is_puzzle(kind) ? first_of_library().puzzle : *kind.read(kind, none, ignored),
                  "textbook"));
  // Far enough for a shape to show, and not so far that all are alike.
  run.run_to(run.problem().objective().target ? 200 : 2500);
  if (run.population().size() == 0) run.advance(kNoWorkLimit);
  return run;
}

}  // namespace

void paint_sample(ui::Ui& ui, const ui::Rect& square, const ProblemKind& kind) {
  static std::map<const ProblemKind*, Run> runs;
  // One a frame, and none in the first, so that the page does not wait for them.
  static int last_frame = 1;
  if (!runs.contains(&kind)) {
    ui.redraw();
    if (std::exchange(last_frame, ImGui::GetFrameCount()) == ImGui::GetFrameCount()) return;
    runs.emplace(&kind, sample_run(kind));
  }
  const Run& run = runs.at(&kind);
  portrayer_of(run).paint(ui, square, run, {.genes = run.genes(0), .with_others = true});
}

}  // namespace evodoku
