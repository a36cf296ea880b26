#include "app/app.hpp"

#include <utility>

#include "platform/host.hpp"

namespace evodoku {

App::App(std::vector<std::unique_ptr<View>> views)
    : views_(std::move(views)), view_(views_[0].get()) {}

void App::go_to(View& view) {
  notice.reset();
  ui.redraw();
  if (const Failure refusal = view.refusal(*this)) return tell(refusal->message, true);
  if (!view_->leave(*this, view)) return;
  show(view);
  view.enter(*this);
  wants_history_entry = true;
}

void App::load_at_home(const Puzzle& puzzle) {
  desk_.is_demo = false;
  if (desk_.has_puzzle() && puzzle == desk_.puzzle()) return;
  desk_.session.execute(command::Load{puzzle});
  desk_.title.clear();
  ++desk_.commands_run;
  desk_.follow_session();
}

void App::tell(std::string text, bool is_error) {
  host::announce(text);
  notice = {std::move(text), is_error};
  ui.redraw();
}

void App::tell_all(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) tell((notice ? notice->text + "\n" : "") + warning);
}

void App::open(Dialog dialog) {
  notice.reset();
  dialogs_.push_back(std::move(dialog));
  ui.redraw();
}

void App::work(double milliseconds) {
  Desk& shown = desk();
  FrameBudget budget(milliseconds, shown.session.run());
  if (shown.check && !shown.check->marking.finished()) {
    for (FrameBudget own(6 * milliseconds); shown.check->marking.advance() && own.take_slice();) {
    }
  }
  shown.pacer.run(shown.session, budget);
  shown.follow_session();
  shown.aids.work(budget);
  shown.lineage.work(shown.session, budget);
}

void App::draw_dialogs() {
  // A dialog may open others or close all while it is being drawn, so it is taken out meanwhile.
  for (std::size_t i = 0; i < dialogs_.size(); ++i) {
    Dialog dialog = std::exchange(dialogs_[i], nullptr);
    const bool stays = dialog(*this);
    if (i < dialogs_.size() && !dialogs_[i] && stays) dialogs_[i] = std::move(dialog);
  }
  if (std::erase(dialogs_, nullptr) > 0) ui.redraw();
  if (dialogs_.empty() && notice && notice->shown_in_dialog) notice.reset();
}

void App::run_commands() {
  if (std::optional<EndedRun> winner = race_.follow(desk_.session))
    commands_.emplace_back(&desk_, command::Adopt{std::move(*winner)});
  for (const auto& [target, command] : std::exchange(commands_, {})) {
    ui.redraw();
    ++target->commands_run;
    const std::size_t undoable = target->session.earlier_runs().size();
    const bool had_begun = target->session.run().begun();
    const RunSpec before = target->session.run().spec();
    if (const Failure failure = target->session.execute(command)) {
      tell(failure->message, true);
      continue;
    }
    // Undo does not outlast a reload, but Back does.
    wants_history_entry |= target == &desk_ && !is_one_of<command::Open, command::Load>(command) &&
                           desk_.session.earlier_runs().size() != undoable &&
                           desk_.session.run().spec() != before;
    // Other views send commands of their own accord.
    if (view_->shows_run()) notice.reset();
    target->is_demo &= !is_one_of<command::Open, command::Load>(command);
    target->follow_session();
    target->board_summoned |=
        is_one_of<command::Load, command::Solve, command::Watch, command::UseSettings>(command);
    if (is_one_of<command::Open, command::Load, command::Set, command::UseScript,
                  command::UseSettings, command::RemoveEdit, command::StartWithEdit>(command))
      tell_all(target->session.warnings());
    const Run& run = target->session.run();
    if (had_begun && !run.begun() && !run.spec().edits.empty() &&
        is_one_of<command::Set, command::UseSeed, command::Reset>(command))
      tell_all(
          {"The run starts again. Each change that you made during it waits for its generation, "
           "unless you choose From the start."});
  }
  desk().follow_session();
}

}  // namespace evodoku
