#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/aids.hpp"
#include "app/code_draft.hpp"
#include "app/inspection.hpp"
#include "app/lineage.hpp"
#include "app/pacer.hpp"
#include "base/text.hpp"
#include "course/marking.hpp"
#include "session/session.hpp"

namespace evodoku {

/// A run, and all that the page keeps about it.
struct Desk {
  Session session{Link(RunSpec(Puzzle::empty({})))};
  /// The puzzle's name, if it has one.
  std::string title;
  /// That of aids.puzzle(), which outlasts it.
  std::string puzzle_title;
  /// Whether it is still the first visit's, which the user did not choose.
  bool is_demo = false;
  /// What tells its assignment from others, if it came with one, and the check of the student's
  /// work on that.
  std::string assignment;
  struct Check {
    Marking marking;
    /// What it is of.
    std::string code;
    Settings settings;
    bool told;
  };
  std::optional<Check> check;
  Aids aids;
  Lineage lineage;
  Inspection inspection;
  CodeDraft code;
  /// Why the code that was last tried did not run.
  std::string code_error;
  MapState map;
  Pacer pacer;
  /// Goes up whenever the run may have been replaced.
  std::uint64_t commands_run = 0;
  /// Whether the grid should scroll into view.
  bool board_summoned = false;
  /// For the flourish that greets a solution.
  float seconds_solved = 0;

  bool has_puzzle() const { return puzzle_in(session.problem()) != nullptr; }
  /// The session's Sudoku, or else the latest that it had.
  const Puzzle& puzzle() const {
    return has_puzzle() ? *puzzle_in(session.problem()) : aids.puzzle();
  }
  const ExactSolver& solver() const { return exact_solver_of(session); }

  /// The run's code, as the editor would have it. The problem of an assignment is not the
  /// student's.
  std::string_view code_of_run() const {
    const Script& script = session.run().spec().script;
    return !assignment.empty() && script.is_problem() ? "" : script.source();
  }
  /// What tells its drafts from those of other tasks.
  std::string name_for_code(const Problem& problem) const {
    return title + assignment +
           (puzzle_in(problem) != nullptr ? "" : "/" + std::string(problem.kind().name));
  }
  /// Whether the editor is on show with other code than the run has.
  bool shows_other_code() const {
    return inspection.look == "code" && trim(printable(code.text())) != trim(code_of_run());
  }

  /// Call when the session may have changed.
  void follow_session() {
    if (has_puzzle()) puzzle_title = title;
    aids.follow(session);
    lineage.follow(session);
    if (session.status() != Status::solved) seconds_solved = 0;
  }
};

}  // namespace evodoku
