#include "panels/exact_answer.hpp"

#include <algorithm>

#include "exact/doubt.hpp"
#include "exact/solver.hpp"
#include "formats/writers.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/grid_view.hpp"
#include "ui/text.hpp"

namespace evodoku {

Dialog exact_answer_dialog(const Puzzle& puzzle) {
  return [puzzle,
          solver = ExactSolver(puzzle, 100 * ExactSolver::kDefaultBudget)](App& app) mutable {
    using namespace ui;
    Ui& ui = app.ui;
    if (app.session().wants_work()) app.send(command::Pause{});
    const auto searches = [&] {
      return (!solver.solution() || needs_counting(puzzle)) && !solver.finished();
    };
    for (FrameBudget budget(25); searches() && budget.take_slice(); ui.redraw())
      solver.advance(5000);
    return dialog(ui, "The exact solver's answer", 460, [&](Column& column) {
      if (searches() || !solver.solution() || !is_solution(puzzle, *solver.solution())) {
        return paragraph(ui, column,
                         searches() ? "It is searching. Close this to stop it."
                         : solver.verdict() == Solutions::none
                             ? "It found that there is no solution."
                             : "It gave up too.");
      }
      if (const Failure doubt = doubt_about_answer(puzzle, *solver.solution(), solver.verdict()))
        return paragraph(ui, column, doubt->message);
      paragraph(ui, column,
                "Evolution did not find this. A backtracking search did, and it has been "
                "checked against the rules.");
      column.gap(10);
      const Sheet sheet = sheet_of(puzzle, *solver.solution());
      const float side = std::min(column.w, 400.0F);
      grid_picture(ui, column.row(side, 10).centred(side, side), "Exact answer",
                   look_of(sheet, ui.theme));
      if (button_row(ui, column, {{.label = "Copy the digits"}}))
        host::copy(write_cells(sheet.filled(), sheet.symbols));
    });
  };
}

}  // namespace evodoku
